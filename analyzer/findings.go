package analyzer

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/shape"
)

// findings makes one finding of the faults of each expression, with a fix for them all.
func (c *checker) findings(style fixes.Style) []Finding {
	slices.SortStableFunc(c.faults, func(a, b *fault) int {
		return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.severity, b.severity), cmp.Compare(a.node.Pos(), b.node.Pos()))
	})
	var leads []*fault
	var planned []fixes.Finding
	index, seen := map[ast.Node]int{}, map[target]bool{}
	broken := c.brokenDeclarations()
	for _, f := range c.faults {
		expr := f.node
		if f.site != nil {
			expr = f.site.Expr
		}
		i, ok := index[expr]
		if !ok {
			i, index[expr] = len(leads), len(leads)
			leads, planned = append(leads, f), append(planned, fixes.Finding{Expr: expr, Site: f.site})
			if broken[c.Refs.Decl(expr.Pos())] {
				f.repair.Kind, f.advice = fixes.None, f.advice+" (no fix: the code around it does not type-check)"
			}
		}
		leads[i].accompany(f)
		if t := f.target(); !seen[t] && f.repair.Kind != fixes.None && leads[i].repair.Kind != fixes.None {
			seen[t] = true
			planned[i].Repairs = append(planned[i].Repairs, f.repair)
		}
	}
	escaped := make([][]types.Object, len(planned))
	for i := range planned {
		if escaped[i] = escapedInputs(planned[i].Repairs); len(escaped[i]) > shape.MaxInputs {
			planned[i].Repairs, escaped[i] = nil, nil
			leads[i].advice += " (no fix: too many exported functions and fields can set it)"
		}
	}
	planner := fixes.Planner{Pass: c.pass, Layout: c.Layout, Refs: c.Refs, PreferChains: c.on("hand-built-query")}
	if style == fixes.Builder {
		planner.Builder = fixes.BuilderPath
	}
	findings := append(c.directiveErrors(), c.unusedIgnores()...)
	for i, outcome := range planner.Plan(planned) {
		findings = append(findings, c.finding(leads[i], escaped[i], outcome))
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Pos, b.Pos) })
	return findings
}

// brokenDeclarations returns those with a type error or no end, in which no fix can be trusted. An unused variable does not count.
func (c *checker) brokenDeclarations() map[ast.Decl]bool {
	broken := map[ast.Decl]bool{}
	for _, err := range c.pass.TypeErrors {
		if !err.Soft {
			broken[c.Refs.Decl(err.Pos)] = true
		}
	}
	for _, file := range c.pass.Files {
		if n := len(file.Decls); n > 0 && isCutShort(file.Decls[n-1], file) {
			broken[file.Decls[n-1]] = true
		}
	}
	return broken
}

// isCutShort reports whether the parser ran into the end of the file inside a declaration.
func isCutShort(decl ast.Decl, file *ast.File) bool {
	fn, _ := decl.(*ast.FuncDecl)
	return decl.End() > file.FileEnd || fn != nil && fn.Body != nil && !fn.Body.Rbrace.IsValid()
}

// A target identifies what a repair changes, however many uses and passes through a loop lead to it.
type target struct {
	pos, end token.Pos
	offset   int
	move     bool
}

func (f *fault) target() target {
	t := target{pos: f.node.Pos(), end: f.node.End(), move: f.repair.Kind <= fixes.Move}
	if run := f.repair.Run; run != nil {
		t.offset = run.Shape.Literal.Index(run.Shape.Text, run.From)
	} else if verb := f.repair.Spot.Operand.Verb.Literal; verb != nil {
		t.offset = verb.Offset
	}
	return t
}

func (c *checker) finding(f *fault, escaped []types.Object, outcome fixes.Outcome) Finding {
	finding := Finding{Severity: f.severity, Diagnostic: analysis.Diagnostic{
		Pos: f.node.Pos(), End: f.node.End(), Category: f.rule.ID, URL: f.rule.URL(), Message: f.rule.ID + ": " + f.message + f.company(),
	}}
	switch {
	case outcome.Fix != nil:
		finding.SuggestedFixes, finding.Escapes = []analysis.SuggestedFix{*outcome.Fix}, c.noteRepaired(escaped)
	case outcome.Reason != "":
		finding.Message += "; " + f.advice + " (no fix: " + outcome.Reason + ")"
	default:
		finding.Message += "; " + f.advice
	}
	return finding
}

// escapedInputs returns the parameters, fields and variables whose text the repairs escape.
func escapedInputs(repairs []fixes.Repair) (inputs []types.Object) {
	seen := map[types.Object]bool{}
	for _, r := range repairs {
		if r.Kind != fixes.Escape {
			continue
		}
		for _, input := range shape.Inputs(r.Spot.Value) {
			if !seen[input] {
				seen[input], inputs = true, append(inputs, input)
			}
		}
	}
	return inputs
}

// noteRepaired records that a fix escapes the inputs, and returns their keys.
func (c *checker) noteRepaired(inputs []types.Object) (keys []string) {
	for _, input := range inputs {
		c.repaired[input] = true
		keys = append(keys, c.KeyOf(input))
	}
	slices.Sort(keys)
	return keys
}

func (c *checker) directiveErrors() (findings []Finding) {
	for _, problem := range c.directives.Problems {
		findings = append(findings, Finding{Severity: Error, Diagnostic: analysis.Diagnostic{
			Pos: problem.Comment.Pos(), End: problem.Comment.End(), Category: "directive", Message: "directive: " + problem.Err.Error(),
		}})
	}
	return findings
}
