package fixes

import (
	"go/ast"
	"go/constant"
	"go/token"

	"golang.org/x/tools/go/types/typeutil"
)

// calleeName returns the full name of the function that is called, or "".
func (f *file) calleeName(call *ast.CallExpr) string {
	if fn := typeutil.StaticCallee(f.info, call); fn != nil {
		return fn.FullName()
	}
	return ""
}

// constantText returns the value of a constant string, or "".
func (f *file) constantText(e ast.Expr) string {
	if value := f.info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

// wholeSum returns the outermost concatenation that e is a term of, or else e.
func (f *file) wholeSum(e ast.Expr) ast.Expr {
	for {
		sum, ok := f.Refs.Parent(e).(*ast.BinaryExpr)
		if !ok || sum.Op != token.ADD {
			return e
		}
		e = sum
	}
}

// terms returns the operands of a concatenation.
func terms(e ast.Expr) []ast.Expr {
	if sum, ok := e.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
		return append(terms(sum.X), sum.Y)
	}
	return []ast.Expr{e}
}

// pure reports whether evaluating e has no effect.
func (f *file) pure(e ast.Expr) bool {
	pure := true
	ast.Inspect(e, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			pure = pure && (f.info.Types[n.Fun].IsType() || f.info.Types[n].Value != nil)
		case *ast.UnaryExpr:
			pure = pure && n.Op != token.ARROW
		case *ast.FuncLit:
			pure = false
		}
		return pure
	})
	return pure
}

// needsParentheses reports whether a concatenation in place of e would bind too loosely.
func (f *file) needsParentheses(e ast.Expr) bool {
	switch parent := f.Refs.Parent(e).(type) {
	case *ast.IndexExpr:
		return parent.X == e
	case *ast.SliceExpr, *ast.SelectorExpr:
		return true
	}
	return false
}

func contains(outer, inner ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}

// isSelected reports whether id is the name after a dot.
func isSelected(id *ast.Ident, parent ast.Node) bool {
	selector, _ := parent.(*ast.SelectorExpr)
	return selector != nil && selector.Sel == id
}
