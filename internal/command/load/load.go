// Package load finds packages and their files with go list. It compiles nothing.
package load

import (
	"cmp"
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/stubs"
	"github.com/urllint/urllint/internal/model/follow"
)

// AdHocPath is the import path of a package that is given as a list of files.
const AdHocPath = "command-line-arguments"

// A Config tells how packages are found.
type Config struct {
	Env     *Env
	Tags    string
	Tests   bool
	NoDeps  bool              // only the user's modules and the standard library are read
	Overlay map[string][]byte // contents that stand in for those on disk
	Cache   *cache.Cache
}

// A Graph holds the packages that some patterns name, and all that they import.
type Graph struct {
	Packages  []*Package // each after those it imports
	Errors    []string   // of the packages and modules that do not load
	Unmatched []string   // the patterns that match nothing
	CgoOff    []string   // the named packages that lose files because cgo is off
	NoDeps    bool       // as asked for, or because the dependencies do not load
}

// A Package is a package or one of its test variants.
type Package struct {
	ID              string // "p", or "p [q.test]" for a variant
	Path, Name, Dir string
	GoFiles         []string
	Headers         []string            // C headers
	Imports         map[string]*Package // by the path in the source
	Module          *Module             // nil outside modules
	Root            bool                // named by a pattern
	Standard        bool
	Cgo             bool
	Broken          bool   // its error is among the graph's
	Unseen          string // its module, if that was not read
}

// Own reports whether the package is in one of the user's modules: a main module, or one that is replaced by a folder.
func (p *Package) Own() bool {
	return p.Module != nil && !follow.Downloaded(p.Path, p.Module.Version, p.Dir)
}

// A Module is the module that provides a package.
type Module struct {
	Path, Version, GoVersion, Dir string
	Main                          bool
}

// Load returns the graph for patterns, which are those of go list. Where go list gives up, as it
// does for one dependency whose go.mod cannot be had, the graph has that error and no dependencies.
func (c *Config) Load(ctx context.Context, patterns []string) (*Graph, error) {
	list, err := c.listOrReuse(ctx, patterns)
	if err == nil {
		return c.graph(list, patterns), nil
	}
	if !c.NoDeps && c.Env.Root() != "" {
		alone := *c
		alone.NoDeps = true
		if graph, failed := alone.Load(ctx, patterns); failed == nil {
			graph.Errors = slices.Insert(graph.Errors, 0, err.Error())
			return graph, nil
		}
	}
	return nil, err
}

func (c *Config) graph(list *listing, patterns []string) *Graph {
	graph := &Graph{Packages: link(list.Packages), CgoOff: list.CgoOff, NoDeps: c.NoDeps}
	for _, pkg := range graph.Packages {
		for i, file := range pkg.GoFiles {
			pkg.GoFiles[i] = c.Env.Actual(file)
		}
	}
	for _, p := range list.Packages {
		if p.Error != nil {
			graph.Errors = append(graph.Errors, c.describe(p))
		}
	}
	graph.Unmatched = slices.DeleteFunc(slices.Clone(patterns), func(pattern string) bool { return matches(list.Packages, pattern) })
	return graph
}

// ReadFile returns the content of a package's file.
func (c *Config) ReadFile(path string) ([]byte, error) {
	if content, ok := c.Overlay[path]; ok {
		return content, nil
	}
	if content, ok := stubs.Source(filepath.ToSlash(path)); ok {
		return content, nil
	}
	return os.ReadFile(path)
}

// matches reports whether pattern named a package. Only a wildcard can fail to
// without an error from go list, which prints patterns cleaned.
func matches(list []*listed, pattern string) bool {
	clean := func(pattern string) string { return path.Clean(filepath.ToSlash(pattern)) }
	if !strings.Contains(pattern, "...") {
		return len(list) > 0
	}
	return slices.ContainsFunc(list, func(p *listed) bool {
		return slices.ContainsFunc(p.Match, func(match string) bool { return clean(match) == clean(pattern) })
	})
}

// link turns a listing into packages without import cycles, each after those it imports.
func link(list []*listed) (ordered []*Package) {
	byID := map[string]*listed{}
	for _, p := range list {
		byID[p.ImportPath] = p
	}

	linked := map[string]*Package{} // nil while a package's imports are visited
	var visit func(id string) *Package
	visit = func(id string) *Package {
		p := byID[id]
		if pkg, seen := linked[id]; seen || p == nil {
			return pkg
		}
		linked[id] = nil
		pkg := newPackage(p)
		written := map[string]string{}
		for path, id := range p.ImportMap {
			written[id] = path
		}
		for _, id := range p.Imports {
			if imported := visit(id); imported != nil {
				pkg.Imports[cmp.Or(written[id], id)] = imported
			}
		}
		linked[id] = pkg
		ordered = append(ordered, pkg)
		return pkg
	}
	for _, p := range list {
		if !p.DepOnly {
			visit(p.ImportPath).Root = true
		}
	}
	return ordered
}

func newPackage(p *listed) *Package {
	return &Package{
		ID:       p.ImportPath,
		Path:     p.path(),
		Name:     p.Name,
		Dir:      p.Dir,
		GoFiles:  p.files(p.GoFiles, p.CgoFiles),
		Headers:  p.files(p.HFiles),
		Imports:  make(map[string]*Package, len(p.Imports)),
		Module:   p.Module,
		Standard: p.Standard,
		Cgo:      len(p.CgoFiles) > 0,
		Broken:   p.Error != nil,
		Unseen:   p.Unseen,
	}
}

// describe returns p's error. Its place is absolute, like that of the same error from the parser.
func (c *Config) describe(p *listed) string {
	cause := strings.TrimSpace(p.Error.Err)
	switch {
	case strings.Contains(cause, cmp.Or(p.Error.Pos, p.path())):
		return cause
	case p.Error.Pos == "":
		return p.path() + ": " + cause
	}
	return c.Env.Abs(p.Error.Pos) + ": " + cause
}
