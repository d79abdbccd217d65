package flow

import (
	"go/ast"
	"go/types"

	"github.com/urllint/urllint/internal/model/directive"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// declaredSinks tells where an argument goes, by what //urllint:takes says of its parameter.
var declaredSinks = map[directive.Input]shape.Sink{directive.URL: shape.Link, directive.Form: shape.Form, directive.Raw: shape.Value}

// declaredEscaped returns what //urllint:escaped says of a value.
func declaredEscaped(part string) *shape.Shape {
	content := shape.Anything.Profile().Content
	switch part {
	case "query":
		content = known.QueryEscape.Apply(content)
	case "path", "segment":
		content = known.PathEscape.Apply(content)
	case "url":
		return shape.Hole(known.URL)
	default:
		content = shape.Content{Bytes: shape.Alphanumeric, Traits: shape.TraitsOf(shape.Escaped)}
	}
	content.Source = "//urllint:escaped " + part
	return shape.Hole(content)
}

// declaredParam returns what a parameter holds inside its function. The callers answer for one that takes encoded text.
func (d *declarations) declaredParam(v *types.Var, cell *shape.Cell) *shape.Shape {
	switch d.takes[v] {
	case directive.URL:
		return wholeURL
	case directive.Form:
		return shape.Hole(known.EncodedQuery)
	}
	return cell.Shape()
}

// hasDirective reports whether a directive stands on a function or on one of its parameters.
func (d *declarations) hasDirective(fn types.Object, sig *types.Signature) bool {
	for v := range sig.Params().Variables() {
		if d.takes[v] != "" {
			return true
		}
	}
	return d.escaped[fn] != ""
}

// wantDeclared wants the functions with a directive, and their callers.
func (p *Program) wantDeclared() {
	if len(p.takes)+len(p.escaped) == 0 {
		return
	}
	for _, fn := range p.functions {
		if p.hasDirective(fn.obj, fn.sig) {
			p.want(fn)
			p.demand(fn.obj)
		}
	}
}

// declareAbstract gives each interface method with a directive an empty body, so that it has a summary like any function.
func (p *Program) declareAbstract() {
	for _, method := range p.interfaceMethods {
		if p.hasDirective(method, method.Signature()) {
			fn := p.newFunction(method, method.Signature(), &ast.BlockStmt{}, p.InTest(method.Pos()))
			fn.open, fn.Lossy = true, p.escaped[method] == ""
		}
	}
}

// obeyDirectives makes a summary say what the directives of its function do.
func (p *Program) obeyDirectives(fn *function) {
	if part := p.escaped[fn.obj]; part != "" {
		fn.Uses = nil
		for i := range min(len(fn.Results), fn.sig.Results().Len()) {
			if p.carriesText(fn.sig.Results().At(i).Type()) {
				fn.Results[i] = declaredEscaped(part)
			}
		}
	}
	for _, cell := range fn.params {
		if cell != nil && p.takes[cell.Var] != "" {
			fn.Remember(shape.Use{Shape: cell.Shape(), Sink: declaredSinks[p.takes[cell.Var]]})
		}
	}
}
