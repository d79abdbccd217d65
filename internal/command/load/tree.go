package load

import (
	"context"
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/command/paths"
)

// A Target is some patterns, with the setup of the go command in which they are meant.
type Target struct {
	Env      *Env
	Patterns []string
}

// Targets returns all the code in and below e.Dir, with one target for each workspace and for
// each module outside one. At the root of a workspace, all its modules count, wherever they are.
// The errors name the modules in which the go command does not work.
func (e *Env) Targets(ctx context.Context) (targets []Target, errs []string) {
	dirs := modulesBelow(e.Dir)
	if paths.Above(e.Dir, "go.mod") != "" {
		dirs = slices.Insert(dirs, 0, e.Dir)
	}
	if e.GOWORK != "" && e.Root() == e.Dir {
		dirs = slices.Compact(slices.Sorted(slices.Values(append(dirs, e.MainDirs()...))))
	}
	if len(dirs) == 0 || e.GO111MODULE == "off" {
		return []Target{{e, []string{"./..."}}}, nil
	}
	return e.TargetsIn(ctx, dirs)
}

// TargetsIn is like Targets for the code in dirs, each as far as its module reaches.
func (e *Env) TargetsIn(ctx context.Context, dirs []string) (targets []Target, errs []string) {
	for _, dir := range dirs {
		env, err := e.envFor(ctx, dir)
		if err != nil {
			errs = append(errs, fmt.Sprintf("%s: %v", dir, err))
			continue
		}
		i := slices.IndexFunc(targets, func(t Target) bool { return env.GOWORK != "" && t.Env.GOWORK == env.GOWORK })
		if i < 0 {
			i, targets = len(targets), append(targets, Target{Env: env})
		}
		below := filepath.ToSlash(filepath.Join(paths.Relative(targets[i].Env.Dir, dir), "..."))
		targets[i].Patterns = append(targets[i].Patterns, "./"+below)
	}
	return targets, errs
}

// envFor returns the setup for the module around dir. A workspace that leaves the module out is turned off.
func (e *Env) envFor(ctx context.Context, dir string) (*Env, error) {
	module := paths.Resolve(filepath.Dir(paths.Above(dir, "go.mod")))
	builds := func(env *Env) bool {
		return slices.ContainsFunc(env.MainDirs(), func(main string) bool { return paths.Resolve(main) == module })
	}
	if builds(e) {
		return e, nil
	}
	if env, err := e.in(ctx, dir); err != nil || builds(env) {
		return env, err
	}
	return e.in(ctx, dir, "GOWORK=off")
}

// MainDirs returns the folders of the main modules.
func (e *Env) MainDirs() (dirs []string) {
	for _, m := range e.ownModules() {
		if m.Main {
			dirs = append(dirs, m.Dir)
		}
	}
	return dirs
}

// ModulesUnder returns the folders of the modules that lie below the wildcards among patterns,
// and at which those stop.
func (e *Env) ModulesUnder(patterns []string) (dirs []string) {
	for _, pattern := range patterns {
		if dir, ok := strings.CutSuffix(filepath.ToSlash(pattern), "/..."); ok && isFolder(dir) {
			dirs = append(dirs, modulesBelow(e.Abs(dir))...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(dirs)))
}

// isFolder reports whether a pattern is a path on disk, and no import path.
func isFolder(pattern string) bool {
	return build.IsLocalImport(filepath.ToSlash(pattern)) || filepath.IsAbs(pattern)
}

// notOwn names the folders whose modules are test data or other people's.
var notOwn = []string{"testdata", "vendor", "node_modules"}

// modulesBelow returns the folders below root that hold a go.mod file.
func modulesBelow(root string) (dirs []string) {
	var visit func(dir string)
	visit = func(dir string) {
		children, _ := os.ReadDir(dir)
		for _, child := range children {
			if name := child.Name(); child.IsDir() && !ignored(name) && !slices.Contains(notOwn, name) {
				visit(filepath.Join(dir, name))
			} else if name == "go.mod" && dir != root {
				dirs = append(dirs, dir)
			}
		}
	}
	visit(root)
	slices.Sort(dirs)
	return dirs
}
