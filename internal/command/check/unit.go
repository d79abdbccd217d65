package check

import (
	"go/token"
	"maps"
	"slices"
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
