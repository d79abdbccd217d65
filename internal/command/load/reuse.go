package load

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/paths"
)

// mainModules is the pattern for all the modules of a workspace.
const mainModules = "work"

// A listing is the output of go list with the state of all that it depends on.
type listing struct {
	Packages []*listed
	CgoOff   []string
	Probes   []probe
}

// listOrReuse is like listAll, but skips go list, which is most of the time of a
// repeated run, while its answer cannot have changed.
func (c *Config) listOrReuse(ctx context.Context, patterns []string) (*listing, error) {
	if !c.canWatch(patterns) {
		return c.listAll(ctx, patterns)
	}
	key := cache.NewHash("listing", c.Env.Dir, c.Tags, strconv.FormatBool(c.Tests), strconv.FormatBool(c.NoDeps)).Add(patterns...).AddKey("go", c.Env.Key).Key()
	if old, ok := cache.Get[listing](c.Cache, key); ok && unchanged(old.Probes) {
		return &old, nil
	}

	start := time.Now()
	list, err := c.listAll(ctx, patterns)
	if err != nil || slices.ContainsFunc(list.Packages, func(p *listed) bool { return p.Error != nil }) {
		return list, err // the cause, such as a failed download, may pass
	}
	if list.Probes = c.inputs(list.Packages, patterns); take(list.Probes, start) {
		cache.Put(c.Cache, key, *list)
	}
	return list, nil
}

// canWatch reports whether inputs knows all that go list reads for patterns.
func (c *Config) canWatch(patterns []string) bool {
	return c.Cache != nil && c.Env.Root() != "" && len(c.Overlay) == 0 &&
		!strings.Contains(c.Env.GOFLAGS, "-overlay") && !strings.Contains(c.Env.GOFLAGS, "-modfile") &&
		!slices.ContainsFunc(patterns, func(pattern string) bool {
			return !isFolder(pattern) && pattern != mainModules || strings.HasSuffix(pattern, ".go")
		})
}

// inputs returns probes for what go list has read to make list.
func (c *Config) inputs(list []*listed, patterns []string) []probe {
	aspects := map[string]aspect{}
	for _, file := range c.Env.moduleFiles() {
		aspects[file] = content
	}
	if slices.Contains(patterns, mainModules) {
		for _, dir := range c.Env.MainDirs() {
			watchTree(aspects, dir)
		}
	}
	for _, pattern := range patterns {
		if prefix, _, wild := strings.Cut(pattern, "..."); wild {
			dir, _ := filepath.Split(prefix)
			watchTree(aspects, c.Env.Abs(dir))
		}
	}
	for _, p := range list {
		if p.Unseen != "" {
			continue
		}
		if c.Env.Installed(p.Dir) && p.DepOnly {
			aspects[p.Dir] = modTime
			continue
		}
		aspects[p.Dir] = entries
		// A new go.mod above the package would move it to another module.
		for dir := filepath.Dir(p.Dir); p.Module != nil && paths.Within(p.Module.Dir, dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			aspects[filepath.Join(dir, "go.mod")] = content
		}
	}
	probes := make([]probe, 0, len(aspects))
	for path, aspect := range aspects {
		probes = append(probes, probe{Path: path, Aspect: aspect})
	}
	return probes
}

// watchTree adds the folders that a wildcard searches. It stops at vendored code
// and at other modules.
func watchTree(aspects map[string]aspect, dir string) {
	aspects[dir] = entries
	children, _ := os.ReadDir(dir)
	for _, child := range children {
		if !child.IsDir() || ignored(child.Name()) || child.Name() == "testdata" {
			continue
		}
		path := filepath.Join(dir, child.Name())
		goMod := filepath.Join(path, "go.mod")
		if info, err := os.Stat(goMod); err == nil && !info.IsDir() {
			aspects[goMod] = content
		} else if child.Name() == "vendor" {
			aspects[path] = entries
		} else {
			watchTree(aspects, path)
		}
	}
}

// ignored reports whether the go command overlooks a file or folder.
func ignored(name string) bool { return name[0] == '.' || name[0] == '_' }

// moduleFiles returns the files that select the modules and their versions.
func (e *Env) moduleFiles() []string {
	files := []string{filepath.Join(e.Root(), "vendor", "modules.txt")}
	if e.GOWORK != "" {
		files = append(files, e.GOWORK, e.GOWORK+".sum")
	}
	for _, m := range OwnModules(e.GOWORK, e.GOMOD) {
		files = append(files, filepath.Join(m.Dir, "go.mod"), filepath.Join(m.Dir, "go.sum"))
	}
	return files
}
