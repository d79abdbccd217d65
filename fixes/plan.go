package fixes

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// An Outcome is the fix of a finding, or the reason why no edit keeps the contract.
type Outcome struct {
	Fix    *analysis.SuggestedFix
	Reason string
	// LastResort is set if the fix is one that no reviewer would write.
	LastResort bool
}

// A Planner fixes the findings of one package.
type Planner struct {
	Pass   *analysis.Pass
	Layout *parts.Layout
	Refs   *refs.Index
	// Builder is the import path of the builder that fixes call. If it is empty, they call net/url.
	Builder string
	// PreferChains is set where a query that is repaired in place would be reported again, as built by hand.
	PreferChains bool
}

// A plan is a planner at work, with what it knows of all the findings.
type plan struct {
	*Planner
	info        *types.Info
	findings    []Finding
	byExpr      map[extent]int // the index of each finding
	textRepairs map[*ast.BasicLit][]Repair
	faultyVerbs map[*ast.BasicLit]bool // the formats in which a repair changes a verb
}

// Plan returns an outcome for each finding. Any subset of the fixes can be applied together.
func (p *Planner) Plan(findings []Finding) []Outcome {
	all := &plan{
		Planner: p, info: p.Pass.TypesInfo, findings: findings,
		textRepairs: map[*ast.BasicLit][]Repair{}, faultyVerbs: map[*ast.BasicLit]bool{},
	}
	byFile := map[*ast.File][]int{}
	for i, finding := range findings {
		all.note(finding)
		syntax := p.Refs.File(finding.Expr.Pos())
		byFile[syntax] = append(byFile[syntax], i)
	}
	outcomes := make([]Outcome, len(findings))
	for syntax, indexes := range byFile {
		if f := all.open(syntax); f != nil {
			f.fixAll(indexes, outcomes)
		}
	}
	return outcomes
}

func (p *plan) note(finding Finding) {
	for _, r := range finding.Repairs {
		switch {
		case r.Kind == SplitQuery: // it leaves a named literal as it is
		case r.Run != nil:
			lit := r.Run.Shape.Literal.Lit
			p.textRepairs[lit] = append(p.textRepairs[lit], r)
		case r.Spot.Operand.Verb.Literal != nil && !isPlainVerb(r.Spot.Operand.Verb.Text):
			p.faultyVerbs[r.Spot.Operand.Verb.Literal.Lit] = true
		}
	}
}

// An extent is where an expression stands.
type extent struct{ pos, end token.Pos }

func extentOf(n ast.Node) extent { return extent{n.Pos(), n.End()} }

// findingAt returns the finding of a site, which has no repairs if nothing is reported there.
func (p *plan) findingAt(site *shape.Site) Finding {
	if finding, ok := p.findingIn(extentOf(site.Expr)); ok {
		return finding
	}
	return Finding{Expr: site.Expr, Site: site}
}

// findingIn returns the finding whose expression fills an extent.
func (p *plan) findingIn(at extent) (Finding, bool) {
	if p.byExpr == nil {
		p.byExpr = make(map[extent]int, len(p.findings))
		for i, finding := range p.findings {
			p.byExpr[extentOf(finding.Expr)] = i
		}
	}
	if i, ok := p.byExpr[at]; ok {
		return p.findings[i], true
	}
	return Finding{}, false
}

// fixAll sets the outcomes of the findings at the indexes, which are those in the file.
func (f *file) fixAll(indexes []int, outcomes []Outcome) {
	slices.SortStableFunc(indexes, func(i, j int) int { return byTurn(f.findings[i], f.findings[j]) })
	for _, i := range indexes {
		f.findingsIn[f.refs.Decl(f.findings[i].Expr.Pos())]++
	}
	chosen := make([]fix, len(indexes))
	for done := false; !done; done = f.imports.settle(chosen) {
		f.progress = newProgress()
		for n, i := range indexes {
			f.moveTo(f.findings[i].Expr)
			chosen[n] = f.choose(f.findings[i])
		}
	}
	for n, i := range indexes {
		outcomes[i], chosen[n] = f.outcome(chosen[n]), fix{}
	}
}

// byTurn lets an inner expression choose its edits before the one around it.
func byTurn(a, b Finding) int {
	if x, y := goesFirst(a), goesFirst(b); x && !y {
		return -1
	} else if y && !x {
		return 1
	}
	return cmp.Or(cmp.Compare(a.Expr.End(), b.Expr.End()), cmp.Compare(b.Expr.Pos(), a.Expr.Pos()))
}

// goesFirst reports whether a finding's fix may cover that of an expression inside or before it.
func goesFirst(f Finding) bool {
	return f.repair(EscapeValues) != nil || f.Site == nil && f.repair(SplitQuery) != nil
}

// choose returns the first form that keeps the contract beside the fixes chosen so far, or else the reason why none does.
func (f *file) choose(finding Finding) fix {
	if len(finding.Repairs) == 0 {
		return fix{}
	}
	if joint, ok := f.covered[extentOf(finding.Expr)]; ok {
		return joint
	}
	finding.Repairs = slices.Clone(finding.Repairs)
	slices.SortStableFunc(finding.Repairs, func(a, b Repair) int { return cmp.Compare(min(a.Kind, Move), min(b.Kind, Move)) })
	for i, r := range finding.Repairs {
		finding.Repairs[i].Slashes = r.Slashes && !f.isOneSegment(r)
	}
	var reason string
	d := new(draft)
	for _, group := range f.forms(finding) {
		for _, write := range group.writers {
			*d = draft{file: f, manner: group.manner, Finding: finding}
			if write(d); !d.failed && d.accept() {
				d.fix.isLastResort = d.lastResort
				return d.fix
			}
			for _, undo := range slices.Backward(d.undo) {
				undo()
			}
			reason = cmp.Or(d.reason, reason)
		}
	}
	return fix{reason: reason}
}

func (f *file) outcome(chosen fix) Outcome {
	if chosen.edits == nil {
		return Outcome{Reason: chosen.reason}
	}
	slices.SortStableFunc(chosen.edits, byPosition)
	edits := make([]analysis.TextEdit, len(chosen.edits))
	for i, e := range chosen.edits {
		if f.crlf {
			e.text = strings.ReplaceAll(strings.ReplaceAll(e.text, "\r\n", "\n"), "\n", "\r\n")
			if e.start > 0 && f.src[e.start-1] == '\r' { // it starts inside a line ending
				e.text = strings.TrimPrefix(e.text, "\r")
			}
		}
		edits[i] = analysis.TextEdit{Pos: f.tokens.Pos(e.start), End: f.tokens.Pos(e.end), NewText: []byte(e.text)}
	}
	return Outcome{Fix: &analysis.SuggestedFix{Message: chosen.title, TextEdits: edits}, LastResort: chosen.isLastResort}
}
