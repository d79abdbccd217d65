package trail

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
)

// An outline is what the body of a function does anywhere. It is read once, however many trails pass through it.
type outline struct {
	names         map[string]bool       // the identifiers
	writes        map[string][]ast.Expr // the fields of url.URL that it sets, in statements and in literals, by name
	lastPath      token.Pos             // of the last selector of a URL's Path
	sorts         bool
	cookies       bool
	splitsQuery   bool // it has a lone "&"
	emptiesScheme bool
	testsRawPath  bool // it looks whether a RawPath is empty
	redirectsHost bool // it sets the host of a request's URL
}

// outline returns the outline of the function that holds n. It is empty outside a function.
func (p *Package) outline(n ast.Node) *outline {
	fn := p.function(n)
	if p.outlines[fn] != nil {
		return p.outlines[fn]
	}
	o := &outline{names: map[string]bool{}, writes: map[string][]ast.Expr{}}
	if p.outlines[fn] = o; fn == nil {
		return o
	}
	for e := range all[ast.Expr](fn.Body) {
		switch e := e.(type) {
		case *ast.Ident:
			o.names[e.Name] = true
			o.sorts, o.cookies = o.sorts || guess.Sorter(e.Name), o.cookies || strings.Contains(e.Name, "Cookie")
		case *ast.BasicLit:
			o.splitsQuery = o.splitsQuery || e.Value == `"&"`
		case *ast.KeyValueExpr:
			if name := nameOf(e.Key); p.isURLField(e.Key, name) {
				o.writes[name] = append(o.writes[name], e.Key)
			}
		case *ast.SelectorExpr:
			if p.isURLField(e, e.Sel.Name) {
				p.noteField(o, e)
			}
		}
	}
	return o
}

func (x syntax) noteField(o *outline, field *ast.SelectorExpr) {
	name, value := field.Sel.Name, x.valueOf(field)
	if name == "Path" {
		o.lastPath = field.Pos()
	}
	o.testsRawPath = o.testsRawPath || name == "RawPath" && x.isTested(field)
	if value != nil {
		o.writes[name] = append(o.writes[name], field)
		o.emptiesScheme = o.emptiesScheme || name == "Scheme" && types.ExprString(value) == `""`
		o.redirectsHost = o.redirectsHost || name == "Host" && nameOf(field.X) == "URL" && x.isRequestURL(field.X)
	}
}

// mentions reports whether the function names one of the fields or functions.
func (o *outline) mentions(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return o.names[name] })
}

// sets reports whether the function sets a field of some url.URL.
func (o *outline) sets(field string) bool { return len(o.writes[field]) > 0 }

// dropsScheme reports whether the function takes the scheme off a URL, and does not set its Opaque, which is written as it is.
func (o *outline) dropsScheme() bool { return o.emptiesScheme && !o.sets("Opaque") }

// isURLField reports whether a selector, or the key of a literal, names a field of package url.
func (x syntax) isURLField(e ast.Expr, name string) bool {
	field := x.fieldOf(e)
	return field != nil && field.Name() == name && field.Pkg() != nil && field.Pkg().Path() == "net/url"
}
