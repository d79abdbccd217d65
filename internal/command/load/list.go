package load

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
func (c *Config) listAll(ctx context.Context, patterns []string) ([]*listed, error) {
	list, err := c.list(ctx, []string{"-deps", "-test=" + strconv.FormatBool(c.Tests), "-json=" + listedFields}, patterns)
	if err != nil {
		return nil, err
	}
	return c.addCgoImports(ctx, slices.DeleteFunc(list, (*listed).isTestMain))
}

func (c *Config) list(ctx context.Context, flags, patterns []string) ([]*listed, error) {
	args := append([]string{"list", "-e", "-buildvcs=false", "-pgo=off"}, flags...)
	if c.Tags != "" {
		args = append(args, "-tags="+c.Tags)
	}
	if len(c.Overlay) > 0 {
		dir, err := os.MkdirTemp("", "urllint-")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		overlay, err := writeOverlay(dir, c.Overlay)
		if err != nil {
			return nil, err
		}
		args = append(args, "-overlay="+overlay)
		if strings.Contains(c.Env.GOFLAGS, "-mod=mod") {
			args = append(args, "-mod=readonly") // code that is only tried out must not change go.mod
		}
	}
	out, err := c.Env.run(ctx, slices.Concat(args, []string{"--"}, patterns)...)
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

// writeOverlay stores contents in dir and returns the file for go's -overlay flag.
func writeOverlay(dir string, contents map[string][]byte) (string, error) {
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for path, content := range contents {
		stored := filepath.Join(dir, strconv.Itoa(len(overlay.Replace))+".go")
		if err := os.WriteFile(stored, content, 0o600); err != nil {
			return "", err
		}
		overlay.Replace[path] = stored
	}
	path := filepath.Join(dir, "overlay.json")
	data, err := json.Marshal(overlay)
	return path, errors.Join(err, os.WriteFile(path, data, 0o600))
}
