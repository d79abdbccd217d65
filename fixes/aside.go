package fixes

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/refs"
)

// An aside is a run of statements that add to a URL in a variable, and during which its fragment is kept in another.
type aside struct {
	url         *types.Var
	first, last ast.Stmt
	results     []ast.Expr // the expressions in it that make a new string of the URL and an addition
}

// setFragmentAside cuts the fragment off before the code looks for '?' or adds to the URL, and puts it back afterwards.
// It leaves the statements between as they are, so it goes with any fixes of theirs.
func (d *draft) setFragmentAside() {
	r := d.repair(Move)
	if d.Site == nil && r.Run != nil {
		if d.Site = d.callWith(r.Run); d.Site != nil {
			d.Expr = d.Site.Expr
		}
	}
	url := d.extended()
	if url == nil || r.Run != nil && (!startsPair(r.Run) || r.Run.IsEmbedded()) {
		d.fail("")
		return
	}
	d.describe(moveTitle)
	first := d.statement(d.Expr)
	if r.Run == nil {
		if probe := d.probe(url, first); probe != nil {
			first = probe
		} else if !d.choosesSeparator() {
			d.fail(unknownQuery)
		}
	} else if delimiter, known := d.separator(r.Run); !known {
		d.fail(unknownQuery)
	} else if delimiter != r.Run.Delimiter {
		d.respell(r.Run, 0, 1, string(delimiter))
	}
	a, ok := d.additions(url, first, d.Site.Expr)
	if !ok || a.last == nil || a.last.End() < d.Expr.End() {
		d.fail("the URL has other uses between the statements that add to it")
		return
	}
	d.inPlace()
	d.writeAside(a)
}

// guardLaterAdditions sets the fragment aside for the statements that add to the site's URL after it.
func (d *draft) guardLaterAdditions() {
	if run := d.repair(Move).Run; run == nil || run.Delimiter != '#' && run.InFragment() {
		for _, a := range d.laterAdditions(d.statement(d.Site.Expr)) {
			d.writeAside(a)
		}
	}
}

// laterAdditions returns the runs of statements after stmt that add to the variable which gets the site's URL.
func (d *draft) laterAdditions(stmt ast.Stmt) (all []aside) {
	url := d.holder(d.Site.Expr)
	for ; url != nil && stmt != nil; stmt = d.statement(d.refs.Parent(stmt)) {
		if a, ok := d.additions(url, d.following(stmt), nil); ok && a.last != nil {
			all = append(all, a)
		}
		if stmt.Pos() <= url.Pos() {
			break
		}
	}
	return all
}

// extended returns the local string variable to which the site adds, or nil.
func (d *draft) extended() *types.Var {
	var v *types.Var
	switch site := d.Site; {
	case site == nil || len(site.Pieces) == 0:
	case site.Assign != nil:
		v = d.refs.Local(site.Assign.Lhs[0])
	case site.Pieces[0].Operand != nil:
		v = d.refs.Local(site.Pieces[0].Operand.Expr)
	}
	if v == nil || !isPlainString(v.Type()) {
		return nil
	}
	return v
}

// asideNames are the variables that strings.Cut sets for an aside.
type asideNames struct {
	rest            string // the URL's own variable, where := would not hide that
	fragment, found string
}

func (d *draft) namesFor(a aside) asideNames {
	names, ok := d.asides[a.first]
	if !ok {
		names = asideNames{a.url.Name(), d.newVariable("fragment", a.first), d.newVariable("hasFragment", a.first)}
		if d.scopeAt(a.first.Pos()-1) != a.url.Parent() {
			names.rest = d.newVariable("beforeFragment", a.first)
		}
		d.asides[a.first] = names
		d.undo = append(d.undo, func() { delete(d.asides, a.first) })
	}
	return names
}

// writeAside makes the edits, which are the same in the fix of each branch that the aside holds.
func (d *draft) writeAside(a aside) {
	url, names := a.url.Name(), d.namesFor(a)
	if d.resolves(url, a.first.Pos()) != a.url {
		d.fail("")
	}
	cut := fmt.Sprintf(`%s, %s, %s := %s(%s, "#")`, names.rest, names.fragment, names.found, d.qualify("strings", "Cut", a.first.Pos()), url)
	if names.rest != url {
		cut += "\n" + url + " = " + names.rest
	}
	ifFound := func(assign string) string {
		return fmt.Sprintf("if %s {\n\t%s \"#\" + %s\n}", names.found, assign, names.fragment)
	}
	restore := ifFound(url + " +=")
	if len(a.results) > 0 { // an expression cannot hold the condition
		cut, restore = cut+"\n"+ifFound(names.fragment+" ="), url+" += "+names.fragment
	}
	edits := []edit{d.lineBefore(a.first, cut)}
	for _, result := range a.results { // with the next byte, so as to come after what other fixes insert here
		end := d.offset(result.End())
		edits = append(edits, edit{start: end, end: end + 1, text: " + " + names.fragment + string(d.src[end:end+1])})
	}
	if d.outlives(a) {
		edits = append(edits, d.lineAfter(a.last, restore))
	} else if len(a.results) == 0 {
		d.fail("")
	}
	if d.outlives(a) && slices.ContainsFunc(a.results, func(e ast.Expr) bool { return refs.Inside[*ast.FuncLit](d.refs, e, a.url.Pos()) }) {
		d.fail("a closure adds to the URL, which has other uses")
	}
	for _, e := range edits {
		e.shared = true
		d.edits = append(d.edits, e)
	}
}
