package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/encodingrules"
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
	owner := query.Fun.(*ast.SelectorExpr).X
	store := func(values string, pos token.Pos) string {
		return d.copyOf(owner, pos) + ".RawQuery = " + values + ".Encode()"
	}
	if v := d.holder(query); v != nil {
		changes := d.changesTo(v, query.End())
		for i, stmt := range changes {
			if endsRun := i+1 == len(changes) || changes[i+1] != d.following(stmt); endsRun {
				d.insertAfter(stmt, store(v.Name(), stmt.End()))
			}
		}
		return
	}
	stmt := d.statement(query)
	if !isSimple(stmt) {
		d.fail("")
		return
	}
	if _, method := d.refs.Parent(query).(*ast.SelectorExpr); method && d.style == Builder && stmt.Pos() == query.Pos() {
		raw := d.copyOf(owner, stmt.Pos()) + ".RawQuery"
		d.replace(query.Pos(), query.End(), raw+" = "+d.builder(encodingrules.Strict, stmt.Pos())+`("?" + `+raw+")")
		d.closeWith(stmt.End(), stmt.End(), ".Query()")
		return
	}
	name := d.newVariable("query", stmt)
	d.insertBefore(stmt, name+" := "+d.copyOf(owner, stmt.Pos())+".Query()")
	d.replace(query.Pos(), query.End(), name)
	d.insertAfter(stmt, store(name, stmt.Pos()))
}

// changesTo returns the statements after pos that may change the url.Values in v.
func (f *file) changesTo(v *types.Var, pos token.Pos) (changes []ast.Stmt) {
	for _, ref := range f.refsFrom(v, pos) {
		if stmt := f.statement(ref.Ident); isSimple(stmt) && !isRead(ref.Parent) {
			changes = append(changes, stmt)
		}
	}
	return slices.Compact(changes)
}

func isSimple(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.ExprStmt, *ast.AssignStmt:
		return true
	}
	return false
}

func isRead(parent ast.Node) bool {
	method, _ := parent.(*ast.SelectorExpr)
	return method != nil && (method.Sel.Name == "Get" || method.Sel.Name == "Has")
}
