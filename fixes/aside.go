package fixes

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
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
	r, url := d.move(), d.extended()
	if url == nil || r.Run != nil && (!startsPair(r.Run) || r.Run.Is(parts.Embedded)) {
		d.fail("")
		return
	}
	d.describe(moveTitle)
	first := d.statement(d.Expr)
	if r.Run == nil {
		if first = d.probe(url, first); !d.choosesSeparator() {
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
	url := d.holder(d.Site.Expr)
	if setsFragment := d.move().Run != nil && d.move().Run.Delimiter == '#'; url == nil || setsFragment {
		return
	}
	for stmt := d.statement(d.Site.Expr); stmt != nil; stmt = d.statement(d.Refs.Parent(stmt)) {
		if a, ok := d.additions(url, d.following(stmt), nil); ok && a.last != nil {
			d.writeAside(a)
		}
		if stmt.Pos() <= url.Pos() {
			return
		}
	}
}

// extended returns the local string variable to which the site adds, or nil.
func (d *draft) extended() *types.Var {
	var v *types.Var
	switch site := d.Site; {
	case site == nil || len(site.Pieces) == 0:
	case site.Assign != nil:
		v = d.Refs.Local(site.Assign.Lhs[0])
	case site.Pieces[0].Operand != nil:
		v = d.Refs.Local(site.Pieces[0].Operand.Expr)
	}
	if v == nil || !isPlainString(v.Type()) {
		return nil
	}
	return v
}

// probe returns the statement that looks for a '?' in url last before stmt ends, in a list that also holds stmt.
// If none does, it returns stmt.
func (f *file) probe(url *types.Var, stmt ast.Stmt) ast.Stmt {
	if stmt == nil {
		return nil
	}
	all := f.Refs.Of(url)
	end := len(all) - len(f.refsFrom(url, stmt.End()))
	for _, ref := range slices.Backward(all[max(0, end-shape.Budget):end]) {
		if !f.isProbe(ref) {
			continue
		}
		probe := f.statement(ref.Ident)
		for probe != nil && statementIn(f.siblings(probe), stmt.Pos()) == nil {
			probe = f.statement(f.Refs.Parent(probe))
		}
		return probe
	}
	return stmt
}

// isProbe reports whether a mention only searches the string, as strings.Contains does.
func (f *file) isProbe(ref refs.Ref) bool {
	call, _ := ref.Parent.(*ast.CallExpr)
	if call == nil {
		return false
	}
	result, _ := f.info.TypeOf(call).(*types.Basic)
	return strings.HasPrefix(f.calleeName(call), "strings.") && result != nil && result.Info()&types.IsString == 0
}

// additions finds the statements, from first on, that do nothing with url but search it and add to it.
// It reports whether the fragment can be set aside for them.
func (f *file) additions(url *types.Var, first ast.Stmt, site ast.Expr) (a aside, ok bool) {
	a = aside{url: url, first: first}
	if first == nil || url.Pos() > first.Pos() || !isPlainString(url.Type()) {
		return a, false
	}
	list, mentions := f.siblings(first), f.refsFrom(url, first.Pos())
	for _, ref := range mentions[:min(len(mentions), shape.Budget)] {
		stmt, sum := statementIn(list, ref.Ident.Pos()), f.wholeSum(ref.Ident)
		if site != nil && contains(site, ref.Ident) && !f.isProbe(ref) {
			sum = site
		}
		extends := sum == site || sum != ref.Ident && sum.Pos() == ref.Ident.Pos()
		switch {
		case stmt == nil:
			return a, a.last == nil || !jumps(list, a)
		case f.isProbe(ref):
		case f.appendsTo(ref, site), extends && f.holder(sum) == url:
			a.last = stmt
		case extends && f.isFinal(sum):
			a.last, a.results = stmt, append(a.results, sum)
		default:
			endsCleanly := a.last != stmt && !extends
			return a, a.last == nil || endsCleanly && !jumps(list, a)
		}
	}
	return a, a.last == nil || !jumps(list, a)
}

// appendsTo reports whether a mention is the left side of u += x or of u = u + x.
func (f *file) appendsTo(ref refs.Ref, site ast.Expr) bool {
	assign, _ := ref.Parent.(*ast.AssignStmt)
	if assign == nil || !ref.Write || len(assign.Lhs) != 1 {
		return false
	}
	sum := terms(assign.Rhs[0])
	startsWithItself := len(sum) > 1 && f.Refs.Local(sum[0]) == f.Refs.Local(ref.Ident)
	return assign.Tok == token.ADD_ASSIGN || assign.Rhs[0] == site || startsWithItself
}

// isFinal reports whether nothing more is added to the string that e makes.
func (f *file) isFinal(e ast.Expr) bool {
	v := f.holder(e)
	return v == nil || !slices.ContainsFunc(f.refsFrom(v, e.End()), func(ref refs.Ref) bool {
		return f.appendsTo(ref, nil) || f.wholeSum(ref.Ident) != ref.Ident
	})
}

// jumps reports whether control can leave an aside in its middle and go on in the same function.
func jumps(list []ast.Stmt, a aside) (found bool) {
	for stmt := a.first; stmt != nil && stmt.Pos() <= a.last.Pos(); stmt = firstEndingAfter(list, stmt.End()) {
		_, loops := stmt.(*ast.RangeStmt)
		ast.Inspect(stmt, func(n ast.Node) bool {
			branch, _ := n.(*ast.BranchStmt)
			found = found || branch != nil && (!loops || branch.Label != nil)
			return !found
		})
	}
	return found
}

// writeAside makes the edits, which are the same in the fix of each branch that the aside holds.
func (d *draft) writeAside(a aside) {
	if d.asides[a.first] == "" {
		d.asides[a.first] = d.newVariable("encodedFragment", a.first)
		d.undo = append(d.undo, func() { delete(d.asides, a.first) })
	}
	url, fragment := a.url.Name(), d.asides[a.first]
	if d.resolves(url, a.first.Pos()) != a.url {
		d.fail("")
	}
	cut := fmt.Sprintf("%[2]s := %[1]s[%[3]s(%[1]s+\"#\", \"#\"):]\n%[1]s, _, _ = %[4]s(%[1]s, \"#\")",
		url, fragment, d.qualify("strings", "Index", a.first.Pos()), d.qualify("strings", "Cut", a.first.Pos()))
	edits := []edit{d.lineBefore(a.first, cut)}
	for _, result := range a.results { // with the next byte, so as to come after what other fixes insert here
		end := d.offset(result.End())
		edits = append(edits, edit{start: end, end: end + 1, text: " + " + fragment + string(d.src[end:end+1])})
	}
	if d.outlives(a) {
		edits = append(edits, d.lineAfter(a.last, url+" += "+fragment))
	}
	for _, e := range edits {
		e.shared = true
		d.edits = append(d.edits, e)
	}
}

// outlives reports whether the variable may be read after an aside.
func (f *file) outlives(a aside) bool {
	unread := len(a.results) > 0 && a.url.Kind() != types.ResultVar && len(f.refsFrom(a.url, a.last.End())) == 0 && !f.repeats(a.last, a.url)
	return !unread && !terminates(a.last)
}

// terminates reports whether no statement after stmt is reached from it.
func terminates(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.BlockStmt:
		return len(stmt.List) > 0 && terminates(stmt.List[len(stmt.List)-1])
	case *ast.IfStmt:
		return terminates(stmt.Body) && terminates(stmt.Else)
	}
	_, returns := stmt.(*ast.ReturnStmt)
	return returns
}
