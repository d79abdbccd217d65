package check

import (
	"fmt"
	"go/token"
	"maps"
	"os"
	"slices"
	"strconv"
	"sync"

	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/load"
)

// A unit is a package with the work that can be done on it, each piece at most once.
type unit struct {
	*load.Package
	run      *run
	analysed bool
	sums     map[string]cache.Key // of the files that were digested by content
	size     int64                // of those files

	outcome      func() *outcome
	declarations func() *declared
	facts        func() factSet
	compiled     func() ([]string, error) // the files to type-check
}

// An outcome is what others need of a package. Its exported fields are cached.
type outcome struct {
	Findings      []finding.Finding
	PassedEscaped map[string]token.Position
	Facts         []byte
	Surface       cache.Key // of the package's own declarations and facts

	visible cache.Key // of all that an importer can see, through imports too
	errors  []string
}

func newUnit(r *run, pkg *load.Package) *unit {
	u := &unit{Package: pkg, run: r}
	u.outcome = sync.OnceValue(u.resolve)
	u.declarations = sync.OnceValue(u.declare)
	u.facts = sync.OnceValue(u.decodeFacts)
	u.compiled = sync.OnceValues(func() ([]string, error) {
		if u.runsCgo() {
			return r.RunCgo(r.ctx, pkg)
		}
		return pkg.GoFiles, nil
	})
	return u
}

// runsCgo reports whether the package needs C's types. The standard library shows
// none of them to its importers.
func (u *unit) runsCgo() bool { return u.Cgo && (u.analysed || !u.Standard) }

// resolve takes the outcome from the cache or computes it.
func (u *unit) resolve() *outcome {
	text := u.digest()
	imports := cache.NewHash()
	for _, path := range slices.Sorted(maps.Keys(u.Imports)) {
		imports.AddKey(path, u.run.units[u.Imports[path]].outcome().visible)
	}

	result := &outcome{Surface: text}
	if u.analysed {
		key := u.run.salt().AddKey("text", text).AddKey("imports", imports.Key()).Key()
		var cached bool
		if result, cached = cache.Get[*outcome](u.run.Cache, key); !cached {
			if result = u.analyse(); len(result.errors) == 0 && !u.Broken {
				cache.Put(u.run.Cache, key, result)
			}
		}
	}
	result.visible = imports.AddKey(u.ID, result.Surface).Key()
	return result
}

// digest returns a key for the package's identity and text. Installed files that
// are not analysed go by size and time; all others by content.
func (u *unit) digest() cache.Key {
	u.run.readers <- struct{}{}
	defer func() { <-u.run.readers }()

	hash := cache.NewHash(u.ID, u.Name, strconv.FormatBool(u.Broken))
	if u.Module != nil {
		hash.Add(u.Module.Path, u.Module.Version, u.Module.GoVersion, u.Module.Dir)
	}
	installed := !u.analysed && u.run.Env.Installed(u.Dir)
	u.sums = map[string]cache.Key{}
	// A file that cannot be read adds only its name, and is reported when it is needed.
	for _, path := range slices.Concat(u.GoFiles, u.Headers) {
		hash.Add(path)
		if installed {
			if info, err := os.Stat(path); err == nil {
				hash.Add(fmt.Sprint(info.Size(), info.ModTime().Unix()))
			}
		} else if text, err := u.run.ReadFile(path); err == nil {
			u.sums[path] = cache.Sum(text)
			u.size += int64(len(text))
			hash.AddKey("content", u.sums[path])
		}
	}
	return hash.Key()
}

// read returns a file's text, provided that it is what digest saw.
func (u *unit) read(path string) ([]byte, error) {
	if err := u.run.ctx.Err(); err != nil {
		return nil, err
	}
	text, err := u.run.ReadFile(path)
	if sum, ok := u.sums[path]; ok && err == nil {
		err = finding.File{Path: path, Sum: sum}.Verify(text)
	}
	return text, err
}
