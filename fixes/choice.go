package fixes

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A choice is an if statement that looks for '?' in a URL, and does the same either way but for the separator.
type choice struct {
	test        *ast.IfStmt
	last        ast.Stmt // the test, or the return after it that stands for its else
	mine, other ast.Stmt // the branch with the finding, and its twin
}

// collapseChoice replaces a choice by one chain, since the builder knows which separator is due.
func (d *draft) collapseChoice() {
	url := d.repair(Move).Spot.Operand.Expr
	ch, ok := d.choiceAround(d.statement(d.Expr), url)
	if _, setAside := d.asides[ch.test]; !ok || setAside {
		d.fail("")
		return
	}
	d.describe(chainTitle)
	shift := ch.other.Pos() - ch.mine.Pos()
	d.covers = append(d.covers, extent{d.Expr.Pos() + shift, d.Expr.End() + shift})
	if text := d.constantText(addition(ch.mine)); text == "?" || text == "&" {
		d.collapseInto(d.following(ch.last), ch, url)
		return
	}
	list := d.siteItems()
	if d.failed || addition(ch.mine) != d.Expr {
		d.fail("")
		return
	}
	d.chainMove(d.splitMove(list), list, ch.last)
	d.replace(ch.test.Pos(), ch.mine.Pos(), "")
	d.replace(ch.mine.End(), ch.last.End(), "")
}

// collapseInto deletes a choice that only appends the separator, and makes a chain of the next statement, which adds the pairs.
func (d *draft) collapseInto(next ast.Stmt, ch choice, url ast.Expr) {
	site := d.siteOf(addition(next))
	if site == nil || !d.remove(ch.test) {
		d.fail("")
		return
	}
	d.takeOver(site)
	list := d.siteItems()
	if d.failed || d.repair(Move) != nil || slices.ContainsFunc(d.Repairs, escapesInput) {
		d.fail("")
		return
	}
	m, v := move{delimiter: '?', tail: list}, d.refs.Local(url)
	switch assign := d.Site.Assign; {
	case assign != nil && d.text(assign.Lhs[0]) == d.text(url):
		m.url = d.accumulator()
	case assign == nil && v != nil && list[0].op != nil && d.refs.Local(list[0].op.Expr) == v && !d.readAfter(v, next):
		m.url, m.tail = list[:1], list[1:]
	default:
		d.fail("")
	}
	d.chainMove(m, list, next)
}

// escapesInput reports whether a repair escapes what other packages can pass.
// The command may have to withhold that, which it can do only for the repair's own finding.
func escapesInput(r Repair) bool { return r.Kind == Escape && shape.Inputs(r.Spot.Value) != nil }

// chainMove rewrites the site as a chain on the URL alone, if no statement after last adds to the result.
func (d *draft) chainMove(m move, list items, last ast.Stmt) {
	c := &chain{draft: d}
	c.chooseMode(list)
	if c.rebase(m); len(m.url) != 1 || len(d.laterAdditions(last)) > 0 {
		d.fail("")
	}
	if !d.failed {
		d.rewrite(c.code())
	}
}

// addition returns the one string that a statement assigns, appends or returns, or nil.
func addition(stmt ast.Stmt) ast.Expr {
	var values []ast.Expr
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		values = stmt.Rhs
	case *ast.ReturnStmt:
		values = stmt.Results
	}
	isComputed := func(e ast.Expr) bool { _, named := e.(*ast.Ident); return !named }
	if len(values) == 0 || slices.ContainsFunc(values[1:], isComputed) {
		return nil
	}
	return values[0]
}

// choiceAround returns the choice for url of which stmt is a branch.
func (f *file) choiceAround(stmt ast.Stmt, url ast.Expr) (ch choice, ok bool) {
	if assign, _ := stmt.(*ast.AssignStmt); addition(stmt) == nil || assign != nil && assign.Tok == token.DEFINE {
		return ch, false
	}
	ch.mine = stmt
	if ch.test, ok = f.refs.Parent(f.refs.Parent(stmt)).(*ast.IfStmt); !ok || len(f.siblings(stmt)) > 1 {
		ch.test, _ = f.preceding(stmt).(*ast.IfStmt)
	}
	if ch.test == nil || ch.test.Init != nil || f.siblings(ch.test) == nil || !f.looksForQuery(ch.test.Cond, url) && !f.looksForQuery(ch.test.Cond, f.untrimmed(url)) {
		return ch, false
	}
	then, otherwise := only(ch.test.Body), only(ch.test.Else)
	if ch.last = ch.test; ch.test.Else == nil && terminates(then) {
		otherwise = f.following(ch.test)
		ch.last = otherwise
	}
	if ch.other = then; then == stmt {
		ch.other = otherwise
	} else if otherwise != stmt {
		return ch, false
	}
	return ch, ch.other != nil && differInSeparator(f.text(stmt), f.text(ch.other))
}

// untrimmed returns the string from whose ends e cuts constant text other than '?', or else e.
func (f *file) untrimmed(e ast.Expr) ast.Expr {
	if trim, ok := e.(*ast.CallExpr); ok && len(trim.Args) == 2 && strings.HasPrefix(f.calleeName(trim), "strings.Trim") {
		if text := f.constantText(trim.Args[1]); text != "" && !strings.Contains(text, "?") {
			return trim.Args[0]
		}
	}
	return e
}

// only returns the statement of a block that has one, or nil.
func only(stmt ast.Stmt) ast.Stmt {
	if block, ok := stmt.(*ast.BlockStmt); ok && len(block.List) == 1 {
		return block.List[0]
	}
	return nil
}

// differInSeparator reports whether two pieces of code are the same but for one '?' in place of a '&'.
func differInSeparator(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if a[i] != b[i] {
			return otherSeparator[a[i]] == b[i:i+1] && a[i+1:] == b[i+1:]
		}
	}
	return false
}

// looksForQuery reports whether a condition asks only whether url has a '?'.
func (f *file) looksForQuery(cond, url ast.Expr) bool {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		return cond.Op == token.NOT && f.looksForQuery(cond.X, url)
	case *ast.BinaryExpr:
		return f.info.Types[cond.Y].Value != nil && f.looksForQuery(cond.X, url)
	case *ast.CallExpr:
		name := f.calleeName(cond)
		if !strings.HasPrefix(name, "strings.Contains") && !strings.HasPrefix(name, "strings.Index") || len(cond.Args) != 2 {
			return false
		}
		isMark := f.constantText(cond.Args[1]) == "?" || f.text(cond.Args[1]) == "'?'"
		return isMark && f.pure(url) && f.text(cond.Args[0]) == f.text(url)
	}
	return false
}

// removeChoice deletes the statements that choose a separator, if nothing else reads it.
func (d *draft) removeChoice(separator *shape.Operand) {
	v := d.refs.Local(separator.Expr)
	if v == nil {
		if !d.pure(separator.Expr) {
			d.fail("")
		}
		return
	}
	if !d.refs.ReadOnce(v) {
		return
	}
	writes := d.writes(v)
	list := d.siblings(d.statement(writes[0]))
	var choice []ast.Stmt
	for _, write := range writes {
		stmt := statementIn(list, write.Pos())
		if stmt == nil || !d.onlyAssigns(stmt, v) {
			d.fail("")
			return
		}
		choice = append(choice, stmt)
	}
	if !d.remove(slices.Compact(choice)...) {
		d.fail("")
	}
}

// choosesSeparator reports whether the function finds out whether its URL has a query.
func (d *draft) choosesSeparator() bool {
	return d.Site.Func.Mentions&(shape.MentionsProbe|shape.MentionsQuery) != 0
}
