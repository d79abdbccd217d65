// Package command is the standalone urllint. Its subpackages are the stages of a
// run: load, check, baseline, then report or apply.
package command

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/report"
	"github.com/urllint/urllint/internal/gopls"
	"github.com/urllint/urllint/internal/version"
)

// Exit codes.
const (
	exitClean    = 0
	exitError    = 1
	exitUsage    = 2
	exitFindings = 3
)

// A Command is one invocation of urllint.
type Command struct {
	Name           string   // as the user typed it
	Args           []string // after the name
	Stdout, Stderr io.Writer
}

// A usageError is a mistake in the command line.
type usageError struct{ error }

// Run runs the command and returns its exit code.
func (c *Command) Run(ctx context.Context) int {
	code, err := c.dispatch(ctx)
	if err == nil {
		return code
	}
	if _, ok := errors.AsType[usageError](err); ok {
		c.tell("urllint: " + err.Error() + "\nurllint -h lists the flags and commands.")
		return exitUsage
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted; no file was changed")
	}
	c.tell("urllint: " + err.Error())
	return exitError
}

func (c *Command) dispatch(ctx context.Context) (int, error) {
	if len(c.Args) > 0 {
		switch rest := c.Args[1:]; c.Args[0] {
		case "gopls":
			return gopls.Main(ctx, rest, c.Stdout, c.Stderr), nil
		case "builder":
			return exitClean, c.copyBuilder(ctx, rest)
		case "rules":
			return exitClean, listRules(c.Stdout, rest)
		case "explain":
			return exitClean, explain(c.Stdout, rest)
		case "help":
			return exitClean, c.print(usage)
		}
	}
	o, err := parseOptions(c.Args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return exitClean, c.print(usage)
	case err != nil:
		return 0, usageError{err}
	case o.version:
		return exitClean, c.print("urllint " + version.String() + "\n")
	}
	if _, err := analyzer.New(o.rules); err != nil {
		return 0, usageError{err}
	}
	return c.lint(ctx, o)
}

func (c *Command) print(text string) error {
	_, err := io.WriteString(c.Stdout, text)
	return err
}

// tell writes a message, which may quote the user's text, to standard error.
func (c *Command) tell(message string) {
	for line := range strings.SplitSeq(message, "\n") {
		_, _ = fmt.Fprintln(c.Stderr, report.Printable(strings.TrimSuffix(line, "\r")))
	}
}
