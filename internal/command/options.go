package command

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/ruleflags"
)

const usage = `urllint finds wrongly built URLs in Go code and fixes them.

  urllint [flags] [packages or files]    the default is every module below here
  urllint rules | explain RULE | builder | gopls install

  -fix, -diff           apply the safe fixes, or print them as a patch
  -unsafe-fixes         include the fixes that rest on an assumption
  -style STYLE          fix with "builder", "stdlib" or "auto" (default)
  -enable, -disable RULES  turn rules, or "all", on or off; separate with commas
  -severity error       keep only the findings that are bugs
  -baseline FILE        hide the findings that FILE records
  -write-baseline FILE  record the findings in FILE
  -format FORMAT        "text", "json" (or -json), "sarif" or "github"
  -follow PREFIXES      follow values into these dependencies too
  -no-deps              download and read no dependencies
  -generated            also report generated files
  -tags TAGS, -test=false  set build tags; leave test files out
  -C DIR, -version      work in DIR; print the version

Exit code: 0 clean, 1 error, 2 wrong usage, 3 findings (text or github).
`

type format string

const (
	textFormat   format = "text"
	jsonFormat   format = "json"
	sarifFormat  format = "sarif"
	githubFormat format = "github"
)

// options are the command line of a check.
type options struct {
	rules                   analyzer.Options
	format                  format
	fix, diff               bool
	noDeps                  bool
	tests, version          bool
	dir, tags               string
	baseline, writeBaseline string
	patterns                []string
}

// parseOptions reads flags and patterns, in any order.
func parseOptions(args []string) (*options, error) {
	o := &options{format: textFormat}
	var json bool
	flags := flag.NewFlagSet("urllint", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.fix, "fix", false, "")
	flags.BoolVar(&o.diff, "diff", false, "")
	flags.BoolVar(&o.rules.UnsafeFixes, "unsafe-fixes", false, "")
	ruleflags.Define(flags, &o.rules)
	flags.Func("baseline", "", fileName(&o.baseline))
	flags.Func("write-baseline", "", fileName(&o.writeBaseline))
	flags.Func("format", "", oneOf(&o.format, textFormat, jsonFormat, sarifFormat, githubFormat))
	flags.BoolVar(&json, "json", false, "")
	flags.StringVar(&o.tags, "tags", "", "")
	flags.BoolVar(&o.tests, "test", true, "")
	flags.BoolVar(&o.noDeps, "no-deps", false, "")
	flags.StringVar(&o.dir, "C", ".", "")
	flags.BoolVar(&o.version, "version", false, "")
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if args = flags.Args(); len(args) > 0 {
			o.patterns, args = append(o.patterns, args[0]), args[1:]
		}
	}
	if json {
		if o.format != textFormat && o.format != jsonFormat {
			return nil, fmt.Errorf("-json and -format=%s exclude each other", o.format)
		}
		o.format = jsonFormat
	}
	o.fix = o.fix || o.diff
	return o, o.conflict()
}

func (o *options) conflict() error {
	switch {
	case o.fix && o.format != textFormat:
		return fmt.Errorf("-fix and -diff cannot be combined with %s output", o.format)
	case o.fix && o.noDeps:
		return errors.New("-fix and -diff cannot be combined with -no-deps: a fix is checked against the dependencies")
	case o.writeBaseline != "" && (o.fix || o.baseline != "" || o.format != textFormat):
		return errors.New("-write-baseline cannot be combined with -fix, -diff, -baseline, -json or -format")
	}
	return nil
}

func oneOf[T ~string](into *T, choices ...T) func(string) error {
	return func(value string) error {
		if *into = T(value); !slices.Contains(choices, *into) {
			return fmt.Errorf("want one of %q", choices)
		}
		return nil
	}
}

func fileName(into *string) func(string) error {
	return func(value string) error {
		if *into = value; value == "" || strings.HasSuffix(value, "...") {
			return errors.New("want the name of a file")
		}
		return nil
	}
}
