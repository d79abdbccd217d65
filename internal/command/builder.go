package command

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/urllint/urllint/internal/command/buildercopy"
	"github.com/urllint/urllint/internal/command/load"
	"github.com/urllint/urllint/internal/command/paths"
	"github.com/urllint/urllint/internal/command/report"
)

// copyBuilder serves "urllint builder", for the module of the working directory.
func (c *Command) copyBuilder(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return usageError{errors.New("builder takes no arguments; write ./builder for a package of that name")}
	}
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	env, err := load.NewEnv(ctx, dir)
	if err != nil {
		return err
	}
	if env.GOMOD == "" {
		return errors.New("there is no go.mod here or above; run urllint builder inside the module that is to have the copy")
	}
	root := filepath.Dir(env.GOMOD)
	found, err := buildercopy.Write(ctx, root)
	if err != nil {
		return err
	}
	file := report.Printable(paths.Relative(dir, buildercopy.File(root)))
	switch found {
	case buildercopy.Absent:
		return c.print("Wrote " + file + ".\n")
	case buildercopy.Outdated:
		return c.print("Updated " + file + ".\n")
	}
	return c.print(file + " is up to date.\n")
}
