package trail

import "go/ast"

// InMapOrder reports whether e reads the key of a loop over a map, and neither its function nor the caller with the given node sorts.
func (p *Package) InMapOrder(e ast.Expr, caller ast.Node) bool {
	return has(e, func(id *ast.Ident) bool {
		v := p.refs.Local(id)
		if v == nil {
			return false
		}
		first := p.refs.Of(v)[0]
		loop, _ := first.Parent.(*ast.RangeStmt)
		return loop != nil && loop.Key == ast.Expr(first.Ident) && p.isMap(loop.X)
	}) && !p.outline(e).sorts && (caller == nil || !p.outline(caller).sorts)
}
