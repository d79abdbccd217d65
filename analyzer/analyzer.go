// Package analyzer finds wrongly built URLs and suggests their repair.
//
// It knows which part of a URL each value lands in and which bytes that value can hold,
// and reports where the two clash. [Rules] lists the kinds of fault.
package analyzer

import (
	"fmt"
	"reflect"
	"runtime/debug"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/directive"
	"github.com/urllint/urllint/internal/model/flow"
	"github.com/urllint/urllint/internal/model/follow"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/template"
)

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
		FactTypes:        []analysis.Fact{new(flow.Fact), new(follow.Modules), new(template.FuncMapFact)},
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
	directives := directive.Scan(pass.Fset, pass.Files, pass.TypesInfo, ruleIDs())
	followed, _ := follow.Parse(options.Follow)
	program := flow.Analyze(pass, directives, followed, extent)
	c := &checker{pass: pass, rules: options.enabled(), directives: directives, Program: program, Layout: parts.Walk(program.Uses, program.Refs)}
	c.check()
	c.Export(func(op *shape.Operand) bool { return c.reported[op.Expr] })
	if options.SkipDependencies && follow.IsDownloaded(pass) {
		return &Result{}, nil
	}
	findings, dossier := c.findings(options)
	findings = slices.DeleteFunc(findings, func(f Finding) bool { return options.Severity == Error && f.Severity != Error })
	if !options.Generated {
		findings = withoutGenerated(findings, pass.Files)
	}
	for i := range findings {
		pass.Report(c.offer(&findings[i], options))
	}
	result = &Result{Findings: findings, Templates: c.templates()}
	if options.Dossiers {
		result.Dossier, err = dossier.encode()
	}
	return result, err
}

// offer gives a finding the fixes that the driver may apply, and returns its diagnostic.
func (c *checker) offer(f *Finding, options *Options) analysis.Diagnostic {
	if f.Template != nil { // a driver edits only Go files
		return f.Diagnostic
	}
	if f.NeedsCopy {
		diagnostic := f.Diagnostic
		diagnostic.Message += ` (no fix until "urllint builder" has copied encodingrules into this module)`
		return diagnostic
	}
	if f.Fix != nil && options.Vouch != nil && !options.UnsafeFixes {
		if assumes, known := options.Vouch(*options, c.place(f.Pos)); known {
			f.Assumes = assumes
		}
	}
	for _, fix := range []*analysis.SuggestedFix{f.Fix, f.Alternative} {
		if fix != nil && (f.Assumes == "" || options.UnsafeFixes) {
			f.SuggestedFixes = append(f.SuggestedFixes, analysis.SuggestedFix{Message: Title(fix.Message, f.Assumes), TextEdits: fix.TextEdits})
		}
	}
	return f.Diagnostic
}
