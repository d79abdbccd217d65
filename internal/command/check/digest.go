package check

import (
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/finding"
)

// A stamp is the state in which a run first saw a file. A package and its test variants
// share it. It is zero for a file that cannot be read, which is reported when it is needed.
type stamp struct {
	sum  cache.Key
	size int64
}

// prepareStamps lets each of the files be stamped, once, on demand.
func (r *run) prepareStamps(paths []string) {
	for _, path := range paths {
		r.stamps[path] = sync.OnceValue(func() stamp {
			text, err := r.ReadFile(path)
			if err != nil {
				return stamp{}
			}
			return stamp{cache.Sum(text), int64(len(text))}
		})
	}
}

// read returns a file's text, provided that it still has its stamp.
func (r *run) read(path string) ([]byte, error) {
	if err := r.ctx.Err(); err != nil {
		return nil, err
	}
	text, err := r.ReadFile(path)
	if stamp := r.stamps[path]; stamp != nil && err == nil {
		err = finding.File{Path: path, Sum: stamp().sum}.Verify(text)
	}
	return text, err
}

// inputs returns the files on which the package's types depend.
func (u *unit) inputs() []string { return slices.Concat(u.GoFiles, u.Headers) }

// byContent reports whether the inputs are stamped. Installed files that are not
// analysed go by size and time.
func (u *unit) byContent() bool { return u.analysed || !u.run.Env.Installed(u.Dir) }

// size returns the bytes of source in an analysed package.
func (u *unit) size() (bytes int64) {
	for _, path := range u.GoFiles {
		bytes += u.run.stamps[path]().size
	}
	return bytes
}

// digest returns a key for the package's identity and text.
func (u *unit) digest() cache.Key {
	u.run.readers <- struct{}{}
	defer func() { <-u.run.readers }()

	hash := cache.NewHash(u.ID, u.Name, fmt.Sprint(u.Broken, u.partial, u.runsCgo()))
	if u.Module != nil {
		hash.Add(u.Module.Path, u.Module.Version, u.Module.GoVersion, u.Module.Dir)
	}
	byContent := u.byContent()
	for _, path := range u.inputs() {
		if byContent {
			hash.AddKey(path, u.run.stamps[path]().sum)
		} else if info, err := os.Stat(path); err == nil {
			hash.Add(path, fmt.Sprint(info.Size(), info.ModTime().Unix()))
		}
	}
	return hash.Key()
}
