package form

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/refs"
)

// keepQuery adds to the query that a URL has.
//
//	u.RawQuery = v.Encode()
//	u.RawQuery = strings.Trim(u.RawQuery+"&"+v.Encode(), "&")
func keepQuery(f *Fix, r Repair) {
	if assign, _ := r.Use.Node.(*ast.AssignStmt); f.require(assign != nil && len(assign.Lhs) == 1, "") {
		f.describe("Keep the query that the URL has")
		f.Wrap(assign.Rhs[0], appendingToQuery(f, assign, f.Copy(assign.Lhs[0], assign.Pos())))
	}
}

// appendingToQuery returns the wrapper that puts a query after another. Either may be empty.
func appendingToQuery(f *Fix, n ast.Node, old string) edit.Wrapper {
	return edit.Wrapper{Before: old + `+"&"+`}.In(f.call(n, "strings", "Trim", "&"))
}

const noPlaceToStore = "no statement can come between the change and what follows it"

// storeQuery stores a changed copy of the query in its URL.
//
//	u.Query().Set("from", cursor)
//	q := u.Query(); q.Set("from", cursor); u.RawQuery = q.Encode()
func storeQuery(f *Fix, r Repair) {
	f.describe("Store the changed query in the URL")
	query := r.Use.Node.(*ast.CallExpr)
	if v := f.Tree.Holder(query); v != nil {
		changes := changesTo(f, v, query.End())
		for i, change := range changes {
			stmt := f.Tree.Statement(change)
			if i+1 == len(changes) || f.Tree.Statement(changes[i+1]) != f.Tree.Next(stmt) {
				storeAfter(f, change, query, v.Name())
			}
			f.require(endsWithChange(f, stmt, change), noPlaceToStore)
		}
		return
	}
	stmt := f.Tree.Statement(query)
	if !f.require(f.Tree.ComesFirst(query, beforeCheck(stmt)), noPlaceToStore) {
		return
	}
	name, last := f.NewVariable("q", stmt), query
	f.InsertBefore(stmt, name+" := "+f.Copy(query.Fun, stmt.Pos())+"()")
	f.Replace(query.Pos(), query.End(), name)
	for next := nextLostChange(f, last); next != nil; next = nextLostChange(f, last) {
		f.Replace(next.Pos(), next.End(), name)
		last, f.Covers = next, append(f.Covers, ExtentOf(next))
	}
	storeAfter(f, last, query, name)
}

// nextLostChange returns the same call of Query at the start of the next statement, if that has no other fault.
func nextLostChange(f *Fix, query *ast.CallExpr) *ast.CallExpr {
	stmt, _ := f.Tree.Statement(query).(*ast.ExprStmt)
	if stmt == nil || f.keepsCode || !endsWithChange(f, stmt, query) || f.Tree.Next(stmt) == nil {
		return nil
	}
	start := f.Tree.Next(stmt).Pos()
	if other := f.findings[Extent{start, start + query.End() - query.Pos()}]; other != nil && len(other.Repairs) == 1 && other.Unsafe == f.Unsafe {
		if r := other.Find(StoreQuery); r != nil && f.File.Text(r.Use.Node) == f.File.Text(query) {
			return r.Use.Node.(*ast.CallExpr)
		}
	}
	return nil
}

// storeAfter gives the URL of a call of Query the values in a variable, once the statement that changes them has run.
func storeAfter(f *Fix, change ast.Expr, query *ast.CallExpr, values string) {
	stmt, owner := f.Tree.Statement(change), query.Fun.(*ast.SelectorExpr).X
	if !f.require(endsWithChange(f, stmt, change), noPlaceToStore) {
		return
	}
	f.require(!syntax.Has(owner, func(id *ast.Ident) bool {
		v := f.Tree.Local(id)
		return v != nil && slices.ContainsFunc(f.Tree.MentionsFrom(v, query.End()), func(ref refs.Ref) bool {
			_, address := ref.Parent.(*ast.UnaryExpr)
			return ref.Write && !address && ref.Ident.Pos() < stmt.End()
		})
	}), "the variable holds another URL by the time that the query is changed")
	store := f.Copy(owner, stmt.End()) + ".RawQuery = " + values + ".Encode()"
	if exit, ok := stmt.(*ast.ReturnStmt); ok {
		err := f.NewVariable("err", stmt)
		f.Replace(exit.Pos(), exit.Results[0].Pos(), err+" := ")
		store += "\nreturn " + err
	}
	f.InsertAfter(stmt, store)
}

// endsWithChange reports whether a statement does nothing that could read the URL once it has changed the url.Values e.
// It may still assign, check or return the result of that change, as in "if err := encode(opts, q); err != nil {…}".
func endsWithChange(f *Fix, stmt ast.Stmt, e ast.Expr) bool {
	change := f.Tree.Parent(e)
	if method, ok := change.(*ast.SelectorExpr); ok {
		change = f.Tree.Parent(method)
	}
	switch parent := f.Tree.Parent(change).(type) {
	case *ast.ExprStmt, *ast.AssignStmt:
		return parent == beforeCheck(stmt)
	case *ast.ValueSpec:
		return stmt != nil && f.Tree.Parent(f.Tree.Parent(parent)) == stmt
	case *ast.ReturnStmt:
		return parent == stmt && len(parent.Results) == 1 && f.Tree.Info.TypeOf(parent.Results[0]) == types.Universe.Lookup("error").Type()
	}
	return false
}

// beforeCheck returns the first statement of "if …; err != nil {…}", and any other statement as it is.
func beforeCheck(stmt ast.Stmt) ast.Stmt {
	if check, ok := stmt.(*ast.IfStmt); ok && check.Init != nil && check.Else == nil && strings.HasSuffix(types.ExprString(check.Cond), " != nil") {
		return check.Init
	}
	return stmt
}

// changesTo returns the mentions after pos that may change the url.Values in v, one for each statement.
func changesTo(f *Fix, v *types.Var, pos token.Pos) (changes []ast.Expr) {
	for _, ref := range f.Tree.MentionsFrom(v, pos) {
		if method, _ := ref.Parent.(*ast.SelectorExpr); method == nil || slices.Contains([]string{"Add", "Del", "Set"}, method.Sel.Name) {
			changes = append(changes, ref.Ident)
		}
	}
	return slices.CompactFunc(changes, func(a, b ast.Expr) bool { return f.Tree.Statement(a) == f.Tree.Statement(b) })
}
