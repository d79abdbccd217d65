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
}

// Plan returns an outcome for each finding. Any subset of the fixes can be applied together.
func (p *Planner) Plan(findings []Finding) []Outcome {
	outcomes := make([]Outcome, len(findings))
	byFile := map[*ast.File][]int{}
	for i, finding := range findings {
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

// A form is one way to write a fix.
type form struct {
	write    func(*draft)
	style    Style
	wrapOnly bool // remove no call from the operands
	// lastResort allows what a reviewer would not write: a blank use of what is otherwise left unused,
	// a comment moved above its statement, a named format spelled out.
	lastResort bool
}

// forms lists the ways to fix a finding, the best first.
func (f *file) forms(finding Finding) (forms []form) {
	plain := []func(*draft){(*draft).inPlace}
	if move := finding.move(); move != nil && move.Run != nil {
		plain = []func(*draft){(*draft).relocate, (*draft).splice, (*draft).setFragmentAside}
	} else if move != nil {
		plain = []func(*draft){(*draft).setFragmentAside, (*draft).splice}
	}
	all := plain
	if f.Style == Builder {
		all = slices.Insert(slices.Clone(plain), 0, (*draft).chain)
	}
	add := func(writers []func(*draft), form form) {
		for _, form.write = range writers {
			forms = append(forms, form)
		}
	}
	add(all, form{style: f.Style})
	if f.Style == Builder {
		add(plain, form{style: Stdlib})
	}
	add(all, form{style: f.Style, wrapOnly: true})
	if slices.ContainsFunc(finding.Repairs, func(r Repair) bool { return r.Kind != Rebuild }) {
		add(slices.Concat(plain, all[:len(all)-len(plain)]), form{style: f.Style, lastResort: true})
	}
	return forms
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
