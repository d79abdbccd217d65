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
		sum, ok := f.refs.Parent(e).(*ast.BinaryExpr)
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

// literalBefore returns the literal that e follows on one line of a concatenation, or nil.
func (f *file) literalBefore(e ast.Expr) *ast.BasicLit {
	sum, _ := f.refs.Parent(e).(*ast.BinaryExpr)
	if sum == nil || sum.Op != token.ADD || sum.Y != e || f.line(sum.X.End()) != f.line(e.Pos()) {
		return nil
	}
	before := terms(sum.X)
	lit, _ := before[len(before)-1].(*ast.BasicLit)
	return lit
}

// pure reports whether evaluating e has no effect.
func (f *file) pure(e ast.Expr) bool {
	return !has(e, func(e ast.Expr) bool {
		switch e := e.(type) {
		case *ast.CallExpr:
			return !f.info.Types[e.Fun].IsType() && f.info.Types[e].Value == nil
		case *ast.UnaryExpr:
			return e.Op == token.ARROW
		}
		_, closure := e.(*ast.FuncLit)
		return closure
	})
}

// needsParentheses reports whether a concatenation in place of e would bind too loosely.
func (f *file) needsParentheses(e ast.Expr) bool {
	switch parent := f.refs.Parent(e).(type) {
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

// stringCall returns the call e.String(), or nil.
func (f *file) stringCall(e ast.Expr) *ast.CallExpr {
	if method, ok := f.refs.Parent(e).(*ast.SelectorExpr); ok && method.Sel.Name == "String" {
		if call, ok := f.refs.Parent(method).(*ast.CallExpr); ok && call.Fun == method {
			return call
		}
	}
	return nil
}

// has reports whether a node of type N in root is wanted.
func has[N ast.Node](root ast.Node, wanted func(N) bool) bool {
	for n := range ast.Preorder(root) {
		if n, ok := n.(N); ok && wanted(n) {
			return true
		}
	}
	return false
}
