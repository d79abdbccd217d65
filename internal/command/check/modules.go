package check

import (
	"context"
	"fmt"
	"slices"

	"github.com/urllint/urllint/internal/command/load"
)

// CheckAround analyses the whole of the modules in some folders, and of their workspaces.
func (c *Checker) CheckAround(ctx context.Context, modules []string) (*Result, error) {
	dirs := c.Env.MainDirs()
	for _, dir := range modules {
		if dir != "" && !c.Env.Installed(dir) && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	targets, errs := c.Env.TargetsIn(ctx, dirs)
	return c.checkTargets(ctx, targets, errs)
}

// checkEverything analyses all the modules in and below the working folder.
func (c *Checker) checkEverything(ctx context.Context) (*Result, error) {
	targets, errs := c.Env.Targets(ctx)
	return c.checkTargets(ctx, targets, errs)
}

// checkTargets makes one result of all targets. One that does not load adds to errs.
func (c *Checker) checkTargets(ctx context.Context, targets []load.Target, errs []string) (*Result, error) {
	total := newResult()
	total.Errors = errs
	for _, target := range targets {
		result, err := c.in(target).checkGraph(ctx, target.Patterns)
		switch {
		case err == nil:
			total.add(result)
		case len(targets) == 1 && target.Env == c.Env:
			return nil, err
		default:
			total.Errors = append(total.Errors, fmt.Sprintf("%s: %v", target.Env.Dir, err))
		}
	}
	if len(total.Files) == 0 && len(total.Errors) == 0 {
		total.Errors = []string{"there are no Go packages in or below this folder"}
	}
	total.tidy()
	return total, ctx.Err()
}

// in returns a checker like c for the setup of target.
func (c *Checker) in(target load.Target) *Checker {
	other := *c
	other.Env = target.Env
	return &other
}
