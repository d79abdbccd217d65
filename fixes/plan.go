package fixes

import (
	"cmp"
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/refs"
)

// An Outcome is the fix of a finding, or the reason why no edit keeps the contract.
type Outcome struct {
	Fix    *analysis.SuggestedFix
	Reason string
}

// A Planner fixes the findings of one package.
type Planner struct {
	Pass   *analysis.Pass
	Layout *parts.Layout
	Refs   *refs.Index
	Style  Style
	// PreferChains is set where a query that is repaired in place would be reported again, as built by hand.
	PreferChains bool

	faultyText map[*ast.BasicLit]bool
}

// Plan returns an outcome for each finding. Any subset of the fixes can be applied together.
func (p *Planner) Plan(findings []Finding) []Outcome {
	outcomes := make([]Outcome, len(findings))
	byFile := map[*ast.File][]int{}
	p.faultyText = map[*ast.BasicLit]bool{}
	for i, finding := range findings {
		for _, r := range finding.Repairs {
			if r.Run != nil {
				p.faultyText[r.Run.Shape.Literal.Lit] = true
			}
		}
		syntax := p.Refs.File(finding.Expr.Pos())
		byFile[syntax] = append(byFile[syntax], i)
	}
	for syntax, indexes := range byFile {
		f := p.open(syntax)
		if f == nil {
			continue
		}
		// An inner expression chooses its edits before the one around it.
		slices.SortStableFunc(indexes, func(i, j int) int {
			a, b := findings[i].Expr, findings[j].Expr
			return cmp.Or(cmp.Compare(a.End(), b.End()), cmp.Compare(b.Pos(), a.Pos()))
		})
		var drafts []*draft
		for done := false; !done; done = f.imports.settle(drafts) {
			f.reset()
			drafts = drafts[:0]
			for _, i := range indexes {
				drafts = append(drafts, f.fix(findings[i]))
			}
		}
		for n, d := range drafts {
			outcomes[indexes[n]] = d.outcome()
		}
	}
	return outcomes
}

// fix returns the first form that keeps the contract beside the fixes chosen so far, or else one that says why not.
func (f *file) fix(finding Finding) *draft {
	finding.Repairs = slices.Clone(finding.Repairs)
	slices.SortStableFunc(finding.Repairs, func(a, b Repair) int { return cmp.Compare(min(a.Kind, Move), min(b.Kind, Move)) })
	failed := &draft{failed: true}
	for _, form := range f.forms(finding) {
		d := &draft{file: f, form: form, Finding: finding}
		if form.write(d); !d.failed && d.accept() {
			return d
		}
		failed.reason = cmp.Or(d.reason, failed.reason)
	}
	return failed
}
