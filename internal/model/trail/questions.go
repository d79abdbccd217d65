package trail

import "go/ast"

// Callee returns the function that the text is passed to, or nil if its use is no call.
func (u Undecoded) Callee() ast.Expr {
	if call, ok := u.Use.(*ast.CallExpr); ok {
		return call.Fun
	}
	return nil
}

// SiblingInput returns the text that the Sibling, which must not be nil, decodes or escapes.
func (u Undecoded) SiblingInput() ast.Expr { return u.Sibling.(*ast.CallExpr).Args[0] }
