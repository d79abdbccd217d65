// Package analyzer finds wrongly built URLs and suggests their repair.
//
// It knows which part of a URL each value lands in and which bytes that value can hold,
// and reports where the two clash. [Rules] lists the kinds of fault.
package analyzer

import (
	"fmt"
	"go/token"
	"reflect"
	"runtime/debug"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/directive"
	"github.com/urllint/urllint/internal/model/flow"
	"github.com/urllint/urllint/internal/model/follow"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// Result is what the analyzer returns for a package.
type Result struct {
	// Findings are those that it reports, in source order.
	Findings []Finding
	// PassedEscaped tells where the package passes escaped text to a parameter or field of another, by its key.
	PassedEscaped map[string]token.Pos
}

// A Finding is a diagnostic, with what only a driver that sees the whole module can use.
type Finding struct {
	analysis.Diagnostic
	Severity Severity
	// Escapes holds the keys of the parameters and fields whose text the fix escapes.
	Escapes []string
}

// Analyzer has the default settings, and flags that change them.
var Analyzer = newAnalyzer(Options{}, flow.Surveyed)

// New returns an analyzer with the given settings.
func New(options Options) (*analysis.Analyzer, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	return newAnalyzer(options, flow.Surveyed), nil
}

func newAnalyzer(options Options, extent flow.Extent) *analysis.Analyzer {
	options.Enable, options.Disable, options.Follow = slices.Clone(options.Enable), slices.Clone(options.Disable), slices.Clone(options.Follow)
	a := &analysis.Analyzer{
		Name:             "urllint",
		Doc:              "find wrongly built URLs\n\nIt reports values that land in a part of a URL for which they are not escaped, and their relatives.",
		URL:              referenceURL,
		RunDespiteErrors: true,
		FactTypes:        []analysis.Fact{new(flow.Fact), new(follow.Modules)},
		ResultType:       reflect.TypeFor[*Result](),
		Run:              func(pass *analysis.Pass) (any, error) { return run(pass, &options, extent) },
	}
	options.register(&a.Flags)
	return a
}

func run(pass *analysis.Pass, options *Options, extent flow.Extent) (result *Result, err error) {
	if options.SkipDependencies && flow.IsStandard(pass) {
		return &Result{}, nil
	}
	defer func() { // inside gopls, a panic would end the editor's language server
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error in %s: %v\n%s", pass.Pkg.Path(), cause, debug.Stack())
			if options.SkipDependencies && follow.IsDownloaded(pass) { // it must not fail its importers, few of which follow it
				result, err = &Result{}, nil
			}
		}
	}()
	style, _ := fixes.ParseStyle(options.Style)
	directives := directive.Scan(pass.Fset, pass.Files, pass.TypesInfo, ruleIDs())
	followed, _ := follow.Parse(options.Follow)
	program := flow.Analyze(pass, directives, followed, extent)
	c := &checker{pass: pass, rules: options.enabled(), directives: directives, Program: program, Layout: parts.Walk(program.Uses, program.Refs)}
	c.check()
	result = &Result{Findings: c.findings(style), PassedEscaped: c.passedEscaped()}
	if !options.Generated {
		result.Findings = withoutGenerated(result.Findings, pass.Files)
	}
	for _, finding := range result.Findings {
		pass.Report(finding.Diagnostic)
	}
	c.Export(func(op *shape.Operand) bool { return c.reported[op.Expr] }, c.repaired)
	return result, nil
}
