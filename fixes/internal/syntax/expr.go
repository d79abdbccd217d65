// Package syntax answers questions about the code around a fix. It changes nothing and knows nothing of URLs.
package syntax

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/refs"
)

// A Tree is the typed syntax of a package.
type Tree struct {
	*refs.Index
	Info *types.Info
}

// Callee returns the full name of the function that e calls, such as "fmt.Sprintf", or "".
func (t *Tree) Callee(e ast.Node) string {
	if call, _ := e.(*ast.CallExpr); call != nil {
		if fn := typeutil.StaticCallee(t.Info, call); fn != nil {
			return fn.FullName()
		}
	}
	return ""
}

// Constant returns the value of a constant string, or "".
func (t *Tree) Constant(e ast.Expr) string {
	if value := t.Info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

// Format returns the format of a call that is like printf, or nil.
func (t *Tree) Format(call *ast.CallExpr) ast.Expr {
	sig, _ := t.Info.TypeOf(call.Fun).(*types.Signature)
	if sig == nil || !sig.Variadic() || sig.Params().Len() < 2 || len(call.Args) < sig.Params().Len()-1 {
		return nil
	}
	return call.Args[sig.Params().Len()-2]
}

// Sum returns the outermost concatenation that e is a term of, or else e.
func (t *Tree) Sum(e ast.Expr) ast.Expr {
	for {
		sum, ok := t.Parent(e).(*ast.BinaryExpr)
		if !ok || sum.Op != token.ADD {
			return e
		}
		e = sum
	}
}

// Terms returns the operands of a concatenation.
func Terms(e ast.Expr) []ast.Expr {
	if sum, ok := e.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
		return append(Terms(sum.X), sum.Y)
	}
	return []ast.Expr{e}
}

// TermBefore returns the term that e follows in a concatenation, or nil.
func (t *Tree) TermBefore(e ast.Expr) ast.Expr {
	sum, _ := t.Parent(e).(*ast.BinaryExpr)
	if sum == nil || sum.Op != token.ADD || sum.Y != e {
		return nil
	}
	if left, ok := sum.X.(*ast.BinaryExpr); ok {
		return left.Y
	}
	return sum.X
}

// Pure reports whether evaluating e has no effect.
func (t *Tree) Pure(e ast.Expr) bool {
	return !Has(e, func(e ast.Expr) bool {
		switch e := e.(type) {
		case *ast.CallExpr:
			return !t.Info.Types[e.Fun].IsType() && t.Info.Types[e].Value == nil
		case *ast.UnaryExpr:
			return e.Op == token.ARROW
		}
		_, closure := e.(*ast.FuncLit)
		return closure
	})
}

// BindsTightly reports whether a concatenation in place of e needs parentheses.
func (t *Tree) BindsTightly(e ast.Expr) bool {
	switch parent := t.Parent(e).(type) {
	case *ast.IndexExpr:
		return parent.X == e
	case *ast.SliceExpr, *ast.SelectorExpr:
		return true
	}
	return false
}

// IsString reports whether a value of type t is a string without a conversion.
func IsString(t types.Type) bool {
	return t != nil && types.Default(types.Unalias(t)) == types.Typ[types.String]
}

// Contains reports whether inner stands within outer.
func Contains(outer, inner ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}

// Has reports whether a node of type N in root is wanted.
func Has[N ast.Node](root ast.Node, wanted func(N) bool) bool {
	for n := range ast.Preorder(root) {
		if n, ok := n.(N); ok && wanted(n) {
			return true
		}
	}
	return false
}
