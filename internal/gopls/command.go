// Package gopls implements "urllint gopls install".
//
// gopls has no plugin interface, so the command builds gopls from its published
// sources with the analyzer added to its list.
package gopls

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/ruleflags"
)

const usage = `Usage: urllint gopls install [flags]

Builds gopls with urllint inside and prints the editor setting that selects it.

`

// A request is what the command line asks for.
type request struct {
	output  string
	version string
	force   bool
	options analyzer.Options
}

// Main runs the command with the arguments after "gopls" and returns its exit code.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	req, err := parse(args)
	if errors.Is(err, flag.ErrHelp) {
		flags := new(request).flags()
		flags.SetOutput(stdout)
		fmt.Fprint(stdout, usage)
		flags.PrintDefaults()
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "urllint: %v\nRun 'urllint gopls install -h' for usage.\n", err)
		return 2
	}
	path, err := install(ctx, req, stderr)
	if err != nil {
		if ctx.Err() != nil {
			err = errors.New("interrupted; nothing was installed")
		}
		fmt.Fprintf(stderr, "urllint: %v\n", err)
		return 1
	}
	fmt.Fprint(stdout, editorSettings(path))
	return 0
}

func parse(args []string) (*request, error) {
	req := &request{options: analyzer.Options{SkipDependencies: true, UnsafeFixes: true, Alternatives: true}}
	flags := req.flags()
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	if flags.Arg(0) != "install" {
		return nil, errors.New(`the only gopls command is "urllint gopls install"`)
	}
	if err := flags.Parse(flags.Args()[1:]); err != nil {
		return nil, err
	}
	if flags.NArg() > 0 {
		return nil, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	_, err := analyzer.New(req.options)
	return req, err
}

func (req *request) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("gopls install", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&req.output, "o", "", "write the program to this `path` (default: "+programName+" where go install puts programs)")
	flags.StringVar(&req.version, "version", "", "the gopls `version`, or latest (default: the newest tested one that your Go builds)")
	flags.BoolVar(&req.force, "force", false, "replace a file that this command did not build")
	ruleflags.Define(flags, &req.options)
	return flags
}
