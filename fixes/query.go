package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

func (d *draft) keepQuery(u *shape.Use) {
	assign, _ := u.Node.(*ast.AssignStmt)
	if assign == nil || len(assign.Lhs) != 1 {
		d.fail("")
		return
	}
	d.describe("Keep the query that the URL has")
	d.wrap(assign.Rhs[0], d.afterQuery(d.copyOf(assign.Lhs[0], assign.Pos()), assign.Pos()))
}

// afterQuery returns the wrapper that puts a query after another. Either may be empty.
func (d *draft) afterQuery(old string, pos token.Pos) wrapper {
	return wrapper{d.qualify("strings", "Trim", pos) + "(" + old + `+"&"+`, `, "&")`}
}

func (d *draft) storeQuery(u *shape.Use) {
	d.describe("Store the changed query in the URL")
	query := u.Node.(*ast.CallExpr)
	if v := d.holder(query); v != nil {
		changes := d.changesTo(v, query.End())
		for i, change := range changes {
			if endsRun := i+1 == len(changes) || d.statement(changes[i+1]) != d.following(d.statement(change)); endsRun {
				d.storeAfter(change, query, v.Name())
			} else if !d.completes(d.statement(change), change) {
				d.fail(noPlaceToStore)
			}
		}
		return
	}
	stmt := d.statement(query)
	if stmt == nil || !d.comesFirst(query, checked(stmt)) {
		d.fail(noPlaceToStore)
		return
	}
	name, last := d.newVariable("q", stmt), query
	d.insertBefore(stmt, name+" := "+d.copyOf(ownerOf(query), stmt.Pos())+".Query()")
	d.replace(query.Pos(), query.End(), name)
	for next := d.nextLost(last); next != nil; next = d.nextLost(last) {
		d.replace(next.Pos(), next.End(), name)
		last, d.covers = next, append(d.covers, extentOf(next))
	}
	d.storeAfter(last, query, name)
}

const noPlaceToStore = "no statement can come between the change and what follows it"

func ownerOf(query *ast.CallExpr) ast.Expr { return query.Fun.(*ast.SelectorExpr).X }

// nextLost returns the same call of Query at the start of the next statement, if that has a lost change and no other fault.
func (d *draft) nextLost(query *ast.CallExpr) *ast.CallExpr {
	stmt, _ := d.statement(query).(*ast.ExprStmt)
	if stmt == nil || d.wrapOnly || !d.completes(stmt, query) {
		return nil
	}
	next, _ := d.following(stmt).(*ast.ExprStmt)
	if next == nil {
		return nil
	}
	finding, _ := d.findingIn(extent{next.Pos(), next.Pos() + query.End() - query.Pos()})
	if r := finding.repair(StoreQuery); r != nil && len(finding.Repairs) == 1 && d.text(r.Use.Node) == d.text(query) {
		return r.Use.Node.(*ast.CallExpr)
	}
	return nil
}

// storeAfter gives the URL of a call of Query the values in a variable, once the statement that changes them has run.
func (d *draft) storeAfter(change ast.Expr, query *ast.CallExpr, values string) {
	stmt, owner := d.statement(change), ownerOf(query)
	if !d.completes(stmt, change) {
		d.fail(noPlaceToStore)
		return
	}
	if d.assignedBetween(owner, query.End(), stmt.End()) {
		d.fail("the variable holds another URL by the time that the query is changed")
	}
	store := d.copyOf(owner, stmt.End()) + ".RawQuery = " + values + ".Encode()"
	if exit, ok := stmt.(*ast.ReturnStmt); ok {
		err := d.newVariable("err", stmt)
		d.replace(exit.Pos(), exit.Results[0].Pos(), err+" := ")
		store += "\nreturn " + err
	}
	d.insertAfter(stmt, store)
}

// assignedBetween reports whether a variable in e is given a new value between two positions.
func (f *file) assignedBetween(e ast.Expr, from, to token.Pos) bool {
	return has(e, func(id *ast.Ident) bool {
		v := f.refs.Local(id)
		return v != nil && slices.ContainsFunc(f.writes(v), func(write *ast.Ident) bool {
			_, address := f.refs.Parent(write).(*ast.UnaryExpr)
			return !address && from <= write.Pos() && write.Pos() < to
		})
	})
}

// completes reports whether a statement changes the url.Values e, and after that at most keeps, checks or returns a result.
func (f *file) completes(stmt ast.Stmt, e ast.Expr) bool {
	change := f.refs.Parent(e)
	if method, ok := change.(*ast.SelectorExpr); ok {
		change = f.refs.Parent(method)
	}
	switch parent := f.refs.Parent(change).(type) {
	case *ast.ExprStmt, *ast.AssignStmt:
		return parent == checked(stmt)
	case *ast.ValueSpec:
		return stmt != nil && f.refs.Parent(f.refs.Parent(parent)) == stmt
	case *ast.ReturnStmt:
		return parent == stmt && len(parent.Results) == 1 && f.info.TypeOf(parent.Results[0]) == types.Universe.Lookup("error").Type()
	}
	return false
}

// checked returns the first statement of "if ...; err != nil {...}", and any other statement as it is.
func checked(stmt ast.Stmt) ast.Stmt {
	if check, ok := stmt.(*ast.IfStmt); ok && check.Init != nil && check.Else == nil {
		if cond, ok := check.Cond.(*ast.BinaryExpr); ok && cond.Op == token.NEQ && types.ExprString(cond.Y) == "nil" {
			return check.Init
		}
	}
	return stmt
}

// changesTo returns the mentions after pos that may change the url.Values in v, one for each statement.
func (f *file) changesTo(v *types.Var, pos token.Pos) (changes []ast.Expr) {
	for _, ref := range f.refsFrom(v, pos) {
		if method, _ := ref.Parent.(*ast.SelectorExpr); method == nil || slices.Contains([]string{"Add", "Del", "Set"}, method.Sel.Name) {
			changes = append(changes, ref.Ident)
		}
	}
	return slices.CompactFunc(changes, func(a, b ast.Expr) bool { return f.statement(a) == f.statement(b) })
}
