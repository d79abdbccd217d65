package load

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// cgoImports are the packages that cgo's output imports.
var cgoImports = []string{"runtime/cgo", "syscall", "unsafe"}

// addCgoImports adds cgoImports to list and to the packages for which cgo may run.
// go list shows them only once it has run cgo itself.
func (c *Config) addCgoImports(ctx context.Context, list []*listed) ([]*listed, error) {
	needed := false
	known := map[string]bool{}
	for _, p := range list {
		known[p.ImportPath] = true
		if len(p.CgoFiles) > 0 && (!p.Standard || !p.DepOnly) {
			p.Imports, needed = append(p.Imports, cgoImports...), true
		}
	}
	if !needed {
		return list, nil
	}
	more, err := c.list(ctx, []string{"-deps", "-json=" + listedFields}, cgoImports)
	for _, p := range more {
		if !known[p.ImportPath] {
			p.DepOnly, p.Match = true, nil
			list = append(list, p)
		}
	}
	return list, err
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
