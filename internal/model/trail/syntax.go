package trail

import (
	"go/ast"
	"go/types"
	"iter"
	"slices"

	"github.com/urllint/urllint/internal/model/refs"
)

// all yields the nodes of type N in root.
func all[N ast.Node](root ast.Node) iter.Seq[N] {
	return func(yield func(N) bool) {
		for n := range ast.Preorder(root) {
			if n, ok := n.(N); ok && !yield(n) {
				return
			}
		}
	}
}

// has reports whether a node of type N in root is wanted.
func has[N ast.Node](root ast.Node, wanted func(N) bool) bool {
	for n := range all[N](root) {
		if wanted(n) {
			return true
		}
	}
	return false
}

func contains(outer, inner ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}

// nameOf returns the name of a variable, field or function, or "".
func nameOf(e ast.Expr) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.StarExpr:
		return nameOf(e.X)
	case *ast.CallExpr:
		if nameOf(e.Fun) == "string" && len(e.Args) == 1 {
			return nameOf(e.Args[0])
		}
		return nameOf(e.Fun)
	}
	return ""
}

// valueOf returns what is assigned to a target, or nil if it is none. That may be a call with several results.
func (p *Package) valueOf(target ast.Expr) ast.Expr {
	targets, values := refs.Sides(p.refs.Parent(target))
	if i := slices.Index(targets, target); i >= 0 && len(values) > 0 {
		return values[min(i, len(values)-1)]
	}
	return nil
}

// fieldOf returns the field that a selector or the key of a struct literal names, or nil.
func (p *Package) fieldOf(e ast.Expr) types.Object {
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		e = selector.Sel
	}
	if name, ok := e.(*ast.Ident); ok && isField(p.info.Uses[name]) {
		return p.info.Uses[name]
	}
	return nil
}

// isMap reports whether e is a map.
func (p *Package) isMap(e ast.Expr) bool {
	t := p.info.TypeOf(e)
	if t == nil {
		return false
	}
	_, ok := t.Underlying().(*types.Map)
	return ok
}
