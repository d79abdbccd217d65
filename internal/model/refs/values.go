package refs

import (
	"go/ast"
	"go/types"
)

// IsStoredInElement reports whether e is assigned to an element of a slice or a map, as in list[i] = e.
func (x *Index) IsStoredInElement(e ast.Expr) bool {
	assign, _ := x.Parent(e).(*ast.AssignStmt)
	if assign == nil {
		return false
	}
	_, element := assign.Lhs[0].(*ast.IndexExpr)
	return element
}

// GoesOnlyTo reports whether the value of source reaches nothing but reader. That is so if they are
// one expression, or if reader is the only read of a variable that is declared with source.
func (x *Index) GoesOnlyTo(source, reader ast.Expr) bool {
	v := x.Local(reader)
	return reader == source || v != nil && x.ReadOnce(v) && x.Of(v)[0].Parent == x.Parent(source)
}

// DefinedStringType returns the name of the type of e if that is a defined string type, and otherwise "".
// It looks through a conversion, so string(state) gives "State".
func (x *Index) DefinedStringType(e ast.Expr) string {
	if conversion, ok := e.(*ast.CallExpr); ok && x.info.Types[conversion.Fun].IsType() && len(conversion.Args) == 1 {
		e = conversion.Args[0]
	}
	if named, ok := types.Unalias(x.info.TypeOf(e)).(*types.Named); ok && named.Underlying() == types.Typ[types.String] {
		return named.Obj().Name()
	}
	return ""
}
