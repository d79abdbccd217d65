package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

var (
	upToLogin = shape.Concat(shape.Word, shape.Shared("://"))
	fromLogin = shape.Concat(shape.Shared("@"), shape.Presume(shape.PieceOfURL))
)

// aroundLogin returns the part of a URL before or after its credentials, or nil if the slice is neither.
//
//	uri[:strings.Index(uri, "://")+3]
//	uri[strings.Index(uri, "@"):]
func (f *frame) aroundLogin(e *ast.SliceExpr) *shape.Shape {
	switch {
	case e.Low == nil && e.High != nil && f.isIndex(e.High, e.X, "://", true):
		return upToLogin
	case e.High == nil && e.Low != nil && f.isIndex(e.Low, e.X, "@", false):
		return fromLogin
	}
	return nil
}

// isIndex reports whether e is the index at which a delimiter starts in text, or else one that is past it.
func (f *frame) isIndex(e, text ast.Expr, delimiter string, past bool) bool {
	switch e := f.definition(e).(type) {
	case *ast.BinaryExpr:
		return past && e.Op == token.ADD && f.isIndex(e.X, text, delimiter, false)
	case *ast.CallExpr:
		if past || len(e.Args) != 2 || !strings.HasSuffix(nameOf(e.Fun), "Index") {
			return false
		}
		lit, _ := e.Args[1].(*ast.BasicLit)
		return lit != nil && unquote(lit) == delimiter && types.ExprString(e.Args[0]) == types.ExprString(text)
	}
	return false
}

// definition returns the first value of the local variable that e names, and else e.
func (f *frame) definition(e ast.Expr) ast.Expr {
	if v := f.Refs.Local(e); v != nil {
		first := f.Refs.Of(v)[0]
		targets, values := refs.Sides(first.Parent)
		if i := slices.Index(targets, ast.Expr(first.Ident)); i >= 0 && len(values) == len(targets) && values[i].End() <= e.Pos() {
			return values[i]
		}
	}
	return e
}
