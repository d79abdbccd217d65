package load

import (
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/urllint/urllint/internal/command/cache"
)

// A probe is a digest of one aspect of a file or folder.
type probe struct {
	Path   string
	Aspect aspect
	Sum    cache.Key
}

type aspect uint8

const (
	content aspect = iota // of a file
	modTime               // of an installed folder, which is replaced rather than edited
	entries               // of a folder: their names, and the headers of its Go files
)

// unchanged reports whether all probes still hold.
func unchanged(probes []probe) bool {
	return all(probes, func(p *probe) bool { return p.look(func(string) {}) == p.Sum })
}

// take fills in probes. It fails if something has changed since start, as go list
// may then have seen another state.
func take(probes []probe, start time.Time) bool {
	return all(probes, func(p *probe) bool {
		settled := true
		p.Sum = p.look(func(path string) {
			if info, err := os.Stat(path); err == nil && !info.ModTime().Before(start.Add(-clockGrain(info.ModTime()))) {
				settled = false
			}
		})
		return settled
	})
}

// clockGrain returns by how much a file's time may lag behind its change.
func clockGrain(modified time.Time) time.Duration {
	if modified.Nanosecond() == 0 {
		return 2 * time.Second
	}
	return 20 * time.Millisecond
}

// all reports whether each probe passes test, which runs in parallel.
func all(probes []probe, test func(*probe) bool) bool {
	var next atomic.Int64
	var failed atomic.Bool
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(probes)) && !failed.Load(); i = next.Add(1) - 1 {
				if !test(&probes[i]) {
					failed.Store(true)
				}
			}
		})
	}
	group.Wait()
	return !failed.Load()
}

// look returns the present digest, and calls seen after each path that it reads.
func (p *probe) look(seen func(path string)) cache.Key {
	defer seen(p.Path)
	hash := cache.NewHash()
	switch p.Aspect {
	case content:
		if data, err := os.ReadFile(p.Path); err == nil {
			hash.AddKey("", cache.Sum(data))
		}
	case modTime:
		if info, err := os.Stat(p.Path); err == nil {
			hash.Add(strconv.FormatInt(info.ModTime().Unix(), 10))
		}
	case entries:
		children, err := os.ReadDir(p.Path)
		hash.Add(strconv.FormatBool(err == nil))
		for _, child := range children {
			name := child.Name()
			if ignored(name) {
				continue
			}
			hash.Add(name, child.Type().String())
			if path := filepath.Join(p.Path, name); strings.HasSuffix(name, ".go") {
				hash.AddKey("", header(path))
				seen(path)
			}
		}
	}
	return hash.Key()
}

// header returns the digest of what go list reads of a Go file: the text up to the
// end of its imports.
func header(path string) cache.Key {
	text, err := os.ReadFile(path)
	if err != nil {
		return cache.Key{}
	}
	if file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly|parser.SkipObjectResolution); err == nil {
		text = text[:min(int(file.End()-file.FileStart), len(text))]
	}
	return cache.Sum(text)
}
