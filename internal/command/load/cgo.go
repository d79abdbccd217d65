package load

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// cgoImports are the packages that cgo's output imports.
var cgoImports = []string{"runtime/cgo", "syscall", "unsafe"}

// addCgoImports adds cgoImports to the packages for which cgo may run, and returns them if there
// are any such. go list shows these imports only once it has run cgo itself.
func addCgoImports(list []*listed) (added []string) {
	for _, p := range list {
		if len(p.CgoFiles) > 0 && (!p.Standard || !p.DepOnly) {
			p.Imports, added = append(p.Imports, cgoImports...), cgoImports
		}
	}
	return added
}

// needingCgo returns the named packages that lose files because cgo is off.
func (c *Config) needingCgo(ctx context.Context, patterns []string) (paths []string, err error) {
	if c.Env.CGO_ENABLED == "1" {
		return nil, nil
	}
	list, err := c.list(ctx, []string{"-find", "-json=ImportPath,CgoFiles"}, patterns, "CGO_ENABLED=1")
	for _, p := range list {
		if len(p.CgoFiles) > 0 {
			paths = append(paths, p.ImportPath)
		}
	}
	return paths, err
}

// RunCgo returns the files that the compiler gets for p, which uses cgo.
func (c *Config) RunCgo(ctx context.Context, p *Package) ([]string, error) {
	patterns := []string{strings.TrimSuffix(p.Path, "_test")}
	if p.Path == AdHocPath {
		patterns = p.GoFiles
	}
	list, err := c.list(ctx, []string{"-e=false", "-compiled", "-json=ImportPath,Dir,CompiledGoFiles"}, patterns)
	if err != nil {
		return nil, fmt.Errorf("%s: cgo failed: %w", p.Path, err)
	}
	if len(list) != 1 || len(list[0].CompiledGoFiles) == 0 {
		return nil, fmt.Errorf("%s: cgo gave no files; go build shows why", p.Path)
	}
	files := list[0].files(list[0].CompiledGoFiles)
	for _, file := range p.GoFiles {
		if strings.HasSuffix(file, "_test.go") && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files, nil
}
