package load

import (
	"context"
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/mod/modfile"

	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/paths"
)

// A listing is the output of go list with the state of all that it depends on.
type listing struct {
	Packages []*listed
	Probes   []probe
}

// listOrReuse is like listAll, but skips go list, which is most of the time of a
// repeated run, while its answer cannot have changed.
func (c *Config) listOrReuse(ctx context.Context, patterns []string) ([]*listed, error) {
	if !c.canWatch(patterns) {
		return c.listAll(ctx, patterns)
	}
	key := cache.NewHash("listing", c.Env.Dir, c.Tags, strconv.FormatBool(c.Tests)).Add(patterns...).AddKey("go", c.Env.Key).Key()
	if old, ok := cache.Get[listing](c.Cache, key); ok && unchanged(old.Probes) {
		return old.Packages, nil
	}

	start := time.Now()
	list, err := c.listAll(ctx, patterns)
	if err != nil || slices.ContainsFunc(list, func(p *listed) bool { return p.Error != nil }) {
		return list, err // the cause, such as a failed download, may pass
	}
	if probes := c.inputs(list, patterns); take(probes, start) {
		cache.Put(c.Cache, key, listing{list, probes})
	}
	return list, nil
}

// canWatch reports whether inputs knows all that go list reads for patterns.
func (c *Config) canWatch(patterns []string) bool {
	return c.Cache != nil && c.Env.Root() != "" && len(c.Overlay) == 0 &&
		!strings.Contains(c.Env.GOFLAGS, "-overlay") && !strings.Contains(c.Env.GOFLAGS, "-modfile") &&
		!slices.ContainsFunc(patterns, func(pattern string) bool {
			isFolder := build.IsLocalImport(filepath.ToSlash(pattern)) || filepath.IsAbs(pattern)
			return !isFolder && pattern != mainModules || strings.HasSuffix(pattern, ".go")
		})
}

// inputs returns probes for what go list has read to make list.
func (c *Config) inputs(list []*listed, patterns []string) []probe {
	aspects := map[string]aspect{}
	mainDirs, files := c.modules()
	for _, file := range files {
		aspects[file] = content
	}
	if slices.Contains(patterns, mainModules) {
		for _, dir := range mainDirs {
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

// modules returns the folders of the main modules, and the files that select the
// versions of the others.
func (c *Config) modules() (mainDirs, files []string) {
	root := c.Env.Root()
	files = []string{filepath.Join(root, "vendor", "modules.txt")}
	addReplaced := func(base string, replacements []*modfile.Replace) {
		for _, r := range replacements {
			if r.New.Version == "" {
				files = append(files, filepath.Join(paths.Join(base, r.New.Path), "go.mod"))
			}
		}
	}

	mainDirs = []string{root}
	if path := c.Env.GOWORK; path != "" {
		mainDirs, files = nil, append(files, path, path+".sum")
		data, _ := os.ReadFile(path)
		if work, err := modfile.ParseWork(path, data, nil); err == nil {
			addReplaced(root, work.Replace)
			for _, use := range work.Use {
				mainDirs = append(mainDirs, paths.Join(root, use.Path))
			}
		}
	}
	for _, dir := range mainDirs {
		path := filepath.Join(dir, "go.mod")
		files = append(files, path, filepath.Join(dir, "go.sum"))
		data, _ := os.ReadFile(path)
		if module, err := modfile.Parse(path, data, nil); err == nil {
			addReplaced(dir, module.Replace)
		}
	}
	return mainDirs, files
}
