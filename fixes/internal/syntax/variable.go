package syntax

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"

	"github.com/urllint/urllint/internal/model/refs"
)

// Holder returns the local variable that e is assigned or appended to, or nil.
func (t *Tree) Holder(e ast.Expr) *types.Var {
	names, values := refs.Sides(t.Parent(e))
	if i := slices.Index(values, e); i >= 0 && len(names) == len(values) {
		return t.Local(names[i])
	}
	return nil
}

// OnlyValue returns the expression that gives v its one value, or nil. That may be a call with several results.
func (t *Tree) OnlyValue(v *types.Var) ast.Expr {
	if v == nil || len(t.Writes(v)) != 1 {
		return nil
	}
	name := t.Of(v)[0]
	names, values := refs.Sides(name.Parent)
	if i := slices.Index(names, ast.Expr(name.Ident)); i >= 0 && len(values) > 0 {
		return values[min(i, len(values)-1)]
	}
	return nil
}

// Writes returns the places where v is declared or assigned, or its address taken.
func (t *Tree) Writes(v types.Object) (writes []*ast.Ident) {
	for _, ref := range t.Of(v) {
		if ref.Write {
			writes = append(writes, ref.Ident)
		}
	}
	return writes
}

// MentionsFrom returns the mentions of v from pos on.
func (t *Tree) MentionsFrom(v types.Object, pos token.Pos) []refs.Ref {
	all := t.Of(v)
	return all[sort.Search(len(all), func(i int) bool { return all[i].Ident.Pos() >= pos }):]
}

// HasOneReader reports whether one expression reads the value that v is given at e.
func (t *Tree) HasOneReader(v *types.Var, e ast.Expr) bool {
	later := t.MentionsFrom(v, e.End())
	isRead := func(ref refs.Ref) bool { return !ref.Write }
	first := slices.IndexFunc(later, isRead)
	return t.ReadOnce(v) || first >= 0 && !slices.ContainsFunc(later[first+1:], isRead) && !t.Repeats(e, v.Pos())
}

// ReadAfter reports whether the value that v has at the end of stmt may be read.
func (t *Tree) ReadAfter(v *types.Var, stmt ast.Stmt) bool {
	if Returns(stmt) && v.Kind() != types.ResultVar && !refs.Inside[*ast.FuncLit](t.Index, stmt, v.Pos()) {
		return false
	}
	return v.Kind() == types.ResultVar || len(t.MentionsFrom(v, stmt.End())) > 0 || t.Repeats(stmt, v.Pos())
}

// Defines reports whether e is a name that is declared where it stands.
func (t *Tree) Defines(e ast.Expr) bool {
	id, _ := e.(*ast.Ident)
	return id != nil && id.Name != "_" && t.Info.Defs[id] != nil
}

// IsParameter is also true of a receiver and a named result.
func IsParameter(v *types.Var) bool {
	return v.Kind() == types.ParamVar || v.Kind() == types.RecvVar || v.Kind() == types.ResultVar
}
