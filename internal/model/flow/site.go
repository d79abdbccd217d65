package flow

import (
	"go/ast"
	"go/token"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// site starts the description of an expression that builds a string.
func (f *frame) site(e ast.Expr) *shape.Site {
	return &shape.Site{Expr: ast.Unparen(e), Func: &f.fn.Func, Guarded: f.guards > 0, Constant: f.constant}
}

// build returns the shape of an expression as a site of its own.
func (f *frame) build(e ast.Expr) *shape.Shape {
	site := f.site(e)
	f.collect(site, e)
	return shape.Concat(site.Pieces...)
}

// collect adds the pieces of e to a site, flattening '+' and formatting calls.
func (f *frame) collect(site *shape.Site, e ast.Expr) {
	switch x := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		if x.Op == token.ADD {
			f.collect(site, x.X)
			f.collect(site, x.Y)
			return
		}
	case *ast.BasicLit:
		if x.Kind == token.STRING {
			site.Pieces = append(site.Pieces, f.literal(x, site))
			return
		}
	case *ast.CallExpr:
		if c := f.callee(x); c.entry != nil && (c.entry.Op == known.Sprintf || c.entry.Op == known.Sprint) && len(x.Args) > 0 {
			f.print(site, x, c.entry, f.arguments(x))
			return
		}
	}
	site.Pieces = append(site.Pieces, f.operand(site, e, f.value(e)))
}

// operand returns value as the piece e of a site.
func (f *frame) operand(site *shape.Site, e ast.Expr, value *shape.Shape) *shape.Shape {
	return shape.Named(value, &shape.Operand{Expr: e, Name: nameOf(e), Site: site})
}

// element returns value as an element of a slice, map or buffer: a site with one piece.
func (f *frame) element(e ast.Expr, value *shape.Shape) *shape.Shape {
	site := f.site(e)
	site.Inexact = true
	return f.operand(site, e, value)
}

// nameOf returns the identifier that best names an expression's value.
func nameOf(e ast.Expr) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.StarExpr:
		return nameOf(e.X)
	case *ast.UnaryExpr:
		return nameOf(e.X)
	case *ast.SliceExpr:
		return nameOf(e.X)
	case *ast.TypeAssertExpr:
		return nameOf(e.X)
	case *ast.IndexExpr:
		if key, ok := e.Index.(*ast.BasicLit); ok && key.Kind == token.STRING {
			return unquote(key)
		}
		return nameOf(e.X)
	case *ast.CallExpr:
		name := nameOf(e.Fun)
		if method, ok := e.Fun.(*ast.SelectorExpr); ok && name == "String" {
			return nameOf(method.X)
		}
		if len(e.Args) > 0 && (name == "string" || guess.Tidies(name)) {
			return nameOf(e.Args[0])
		}
		if n := len(e.Args); n > 0 && guess.Getter(name) {
			if key, ok := e.Args[n-1].(*ast.BasicLit); ok && key.Kind == token.STRING {
				return unquote(key)
			}
		}
		return name
	}
	return ""
}
