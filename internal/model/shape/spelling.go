package shape

import (
	"go/ast"
	"go/token"
	"go/types"
)

// This file answers what rules ask about how a use or an operand is written.

// IsAssignment reports whether an assignment of any kind consumes the string.
func (u *Use) IsAssignment() bool {
	_, ok := u.Node.(*ast.AssignStmt)
	return ok
}

// IsPlainAssignment reports whether the string is consumed by a statement such as u.Path = s, with '=' and one target.
func (u *Use) IsPlainAssignment() bool {
	assign, _ := u.Node.(*ast.AssignStmt)
	return assign != nil && assign.Tok == token.ASSIGN && len(assign.Lhs) == 1
}

// RepeatsEscaper reports whether an escaper is written directly around itself: url.QueryEscape(url.QueryEscape(s)).
func (u *Use) RepeatsEscaper() bool {
	outer, _ := u.Node.(*ast.CallExpr)
	inner := u.Shape.Escaper()
	return outer != nil && inner != nil && inner.Transform.Call != nil && outer.Args[0] == ast.Expr(inner.Transform.Call) &&
		types.ExprString(outer.Fun) == types.ExprString(inner.Transform.Call.Fun)
}

// IsIdentifier reports whether the operand is a bare name, such as that of a variable.
func (op *Operand) IsIdentifier() bool {
	_, ok := op.Expr.(*ast.Ident)
	return ok
}
