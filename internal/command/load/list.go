package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/command/paths"
)

// listed is a package as go list prints it.
type listed struct {
	ImportPath, Name, Dir     string
	GoFiles, CgoFiles, HFiles []string
	CompiledGoFiles           []string
	Imports                   []string
	ImportMap                 map[string]string
	Match                     []string
	Module                    *Module
	Standard, DepOnly         bool
	Error                     *struct{ Pos, Err string }

	Unseen string `json:"-"` // its module, if that was not read
}

const listedFields = "ImportPath,Name,Dir,GoFiles,CgoFiles,HFiles,Imports,ImportMap,Match,Module,Standard,DepOnly,Error"

// isTestMain reports whether p is the program that go test generates.
func (p *listed) isTestMain() bool {
	return p.Name == "main" && strings.HasSuffix(p.ImportPath, ".test") && len(p.Match) == 0 && !p.DepOnly
}

// path returns p's import path without the mark of a test variant.
func (p *listed) path() string {
	path, _, _ := strings.Cut(p.ImportPath, " [")
	return path
}

// files returns the named files of p as absolute paths.
func (p *listed) files(names ...[]string) []string {
	files := slices.Concat(names...)
	for i, name := range files {
		files[i] = paths.Join(p.Dir, name)
	}
	return files
}

// listAll lists the packages that patterns name, and all that they import.
func (c *Config) listAll(ctx context.Context, patterns []string) (*listing, error) {
	list, err := c.list(ctx, []string{"-deps", "-test=" + strconv.FormatBool(c.Tests), "-json=" + listedFields}, patterns)
	if err != nil {
		return nil, err
	}
	list = slices.DeleteFunc(list, (*listed).isTestMain)
	var implied []string
	if c.NoDeps {
		c.Env.markUnseen(list)
		list, implied = addStubs(list)
	} else {
		implied = addCgoImports(list)
	}
	if list, err = c.complete(ctx, list, implied); err != nil {
		return nil, err
	}
	cgoOff, err := c.needingCgo(ctx, patterns)
	return &listing{Packages: list, CgoOff: cgoOff}, err
}

// complete adds to list the standard packages with the given paths, and all that they import.
func (c *Config) complete(ctx context.Context, list []*listed, paths []string) ([]*listed, error) {
	known := map[string]bool{}
	for _, p := range list {
		known[p.ImportPath] = true
	}
	if paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return known[path] }); len(paths) == 0 {
		return list, nil
	}
	more, err := c.list(ctx, []string{"-deps", "-json=" + listedFields}, paths)
	for _, p := range more {
		if !known[p.ImportPath] {
			p.DepOnly, p.Match = true, nil
			list = append(list, p)
		}
	}
	return list, err
}

// list runs go list, with more environment variables.
func (c *Config) list(ctx context.Context, flags, patterns []string, environ ...string) ([]*listed, error) {
	args := append([]string{"list", "-e", "-buildvcs=false", "-pgo=off"}, flags...)
	if c.Tags != "" {
		args = append(args, "-tags="+c.Tags)
	}
	if len(c.Overlay) > 0 && strings.Contains(c.Env.GOFLAGS, "-mod=mod") {
		args = append(args, "-mod=readonly") // code that is only tried out must not change go.mod
	}
	if c.NoDeps || len(c.Overlay) > 0 || len(c.Env.standIns) > 0 {
		dir, err := os.MkdirTemp("", "urllint-")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		contents := map[string][]byte{}
		maps.Copy(contents, c.Overlay)
		if c.NoDeps && c.Env.Root() != "" {
			work, err := c.Env.isolate(dir, contents)
			if err != nil {
				return nil, err
			}
			args = append(args, "-mod=readonly", "-modfile=")
			// In an empty cache, indexing the whole standard library costs more than reading the part in use.
			environ = append(environ, "GOWORK="+work, "GODEBUG="+os.Getenv("GODEBUG")+",goindex=0")
		}
		overlay, err := c.Env.writeOverlay(dir, contents)
		if err != nil {
			return nil, err
		}
		args = append(args, "-overlay="+overlay)
	}
	out, err := c.Env.run(ctx, environ, slices.Concat(args, []string{"--"}, patterns)...)
	if err != nil {
		return nil, err
	}
	var list []*listed
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		p := new(listed)
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		list = append(list, p)
	}
	return list, nil
}
