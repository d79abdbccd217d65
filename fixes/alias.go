package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/refs"
)

// maxRenamed bounds the mentions that a fix rewrites to be rid of a variable.
const maxRenamed = 4

// dropCopy deletes an assignment that is left with nothing to do but copy value, and the statements that go with it.
// It reports whether the copy is of no use.
func (d *draft) dropCopy(assign *ast.AssignStmt, value ast.Expr, others ...ast.Stmt) bool {
	target, stmts := assign.Lhs[0], append([]ast.Stmt{assign}, others...)
	if d.isItself(target, value) {
		return (assign.Tok == token.ASSIGN || assign.Tok == token.DEFINE) && d.remove(stmts...)
	}
	alias, original := d.refs.Local(target), d.refs.Local(value)
	if !isDefined(d.info, target) || original == nil || !d.standsFor(alias, original) {
		return false
	}
	reads := d.refsFrom(alias, stmts[len(stmts)-1].End())
	if len(reads) == 0 || len(reads) > maxRenamed || !d.remove(stmts...) {
		return false
	}
	d.mention(original)
	for _, read := range reads {
		d.replace(read.Ident.Pos(), read.Ident.End(), original.Name())
	}
	return true
}

// isItself reports whether assigning value to target changes nothing.
func (f *file) isItself(target, value ast.Expr) bool {
	_, element := target.(*ast.IndexExpr) // a map may gain a key
	return f.text(target) == f.text(ast.Unparen(value)) && f.pure(target) && !element && !isDefined(f.info, target)
}

// standsFor reports whether original can be read wherever its copy is. Another fix nearby might write the copy's name.
func (f *file) standsFor(alias, original *types.Var) bool {
	mayChange := func(write *ast.Ident) bool {
		_, address := f.refs.Parent(write).(*ast.UnaryExpr)
		return address || write.Pos() > alias.Pos() || refs.Inside[*ast.FuncLit](f.refs, write, original.Pos())
	}
	differs := func(ref refs.Ref) bool {
		meant := f.resolves(original.Name(), ref.Ident.Pos())
		return ref.Write || meant != original && meant != alias || refs.Inside[*ast.FuncLit](f.refs, ref.Ident, original.Pos())
	}
	return f.findingsIn[f.refs.Decl(alias.Pos())] == 1 &&
		!slices.ContainsFunc(f.writes(original), mayChange) && !slices.ContainsFunc(f.refs.Of(alias)[1:], differs)
}
