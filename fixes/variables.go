package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"
	"strings"

	"github.com/urllint/urllint/internal/model/refs"
)

// assignedTo returns the expression that a declaration or assignment gives to id alone, or nil.
func (f *file) assignedTo(id *ast.Ident) ast.Expr {
	switch parent := f.refs.Parent(id).(type) {
	case *ast.AssignStmt:
		if i := slices.Index(parent.Lhs, ast.Expr(id)); i >= 0 && len(parent.Lhs) == len(parent.Rhs) {
			return parent.Rhs[i]
		}
	case *ast.ValueSpec:
		if i := slices.Index(parent.Names, id); i >= 0 && len(parent.Names) == len(parent.Values) {
			return parent.Values[i]
		}
	}
	return nil
}

// holder returns the local variable that e is assigned or appended to, or nil.
func (f *file) holder(e ast.Expr) *types.Var {
	switch parent := f.refs.Parent(e).(type) {
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, e); i >= 0 && len(parent.Lhs) == len(parent.Rhs) {
			return f.refs.Local(parent.Lhs[i])
		}
	case *ast.ValueSpec:
		if i := slices.Index(parent.Values, e); i >= 0 && len(parent.Names) == len(parent.Values) {
			return f.refs.Local(parent.Names[i])
		}
	}
	return nil
}

func (f *file) writes(v types.Object) (writes []*ast.Ident) {
	for _, ref := range f.refs.Of(v) {
		if ref.Write {
			writes = append(writes, ref.Ident)
		}
	}
	return writes
}

// refsFrom returns the mentions of v from pos on.
func (f *file) refsFrom(v types.Object, pos token.Pos) []refs.Ref {
	all := f.refs.Of(v)
	return all[sort.Search(len(all), func(i int) bool { return all[i].Ident.Pos() >= pos }):]
}

// onlyReader reports whether one expression reads the value that v is given at e.
func (f *file) onlyReader(v *types.Var, e ast.Expr) bool {
	reads := 0
	for _, ref := range f.refsFrom(v, e.End()) {
		if !ref.Write {
			if reads++; reads > 1 {
				break
			}
		}
	}
	return reads == 1 && !f.refs.Repeats(e, v.Pos()) || f.refs.ReadOnce(v)
}

// readAfter reports whether the value that v has at the end of stmt may be read.
func (f *file) readAfter(v *types.Var, stmt ast.Stmt) bool {
	if terminates(stmt) && v.Kind() != types.ResultVar && !refs.Inside[*ast.FuncLit](f.refs, stmt, v.Pos()) {
		return false
	}
	return v.Kind() == types.ResultVar || len(f.refsFrom(v, stmt.End())) > 0 || f.refs.Repeats(stmt, v.Pos())
}

// onlyAssigns reports whether a statement does nothing but set v.
func (f *file) onlyAssigns(stmt ast.Stmt, v types.Object) bool {
	return !has(stmt, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			return len(n.Lhs) != 1 || types.Object(f.refs.Local(n.Lhs[0])) != v
		case *ast.ValueSpec:
			return len(n.Names) != 1
		case *ast.CallExpr:
			isLen := f.info.Types[n.Fun].IsBuiltin() && f.text(n.Fun) == "len"
			return !isLen && !strings.HasPrefix(f.calleeName(n), "strings.")
		case *ast.IfStmt, *ast.BlockStmt, *ast.DeclStmt:
			return false
		}
		_, other := n.(ast.Stmt)
		return other
	})
}

// isParameter is also true of a receiver and a named result.
func isParameter(v *types.Var) bool {
	return v.Kind() == types.ParamVar || v.Kind() == types.RecvVar || v.Kind() == types.ResultVar
}

// staysDeclared reports whether no fix chosen so far removes the declaration of v.
func (f *file) staysDeclared(v types.Object) bool {
	at := f.offset(v.Pos())
	return !f.taken.clashes(edit{start: at, end: at + 1})
}
