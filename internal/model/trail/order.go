package trail

import (
	"go/ast"

	"github.com/urllint/urllint/internal/model/guess"
)

// InMapOrder reports whether e reads the key of a loop over a map, and neither its function nor the caller with the given node sorts.
func (p *Package) InMapOrder(e ast.Expr, caller ast.Node) bool {
	sorts := func(n ast.Node) bool {
		fn := p.function(n)
		return fn == nil || has(fn, func(id *ast.Ident) bool { return guess.Sorter(id.Name) })
	}
	return has(e, func(id *ast.Ident) bool {
		v := p.refs.Local(id)
		if v == nil {
			return false
		}
		first := p.refs.Of(v)[0]
		loop, _ := first.Parent.(*ast.RangeStmt)
		return loop != nil && loop.Key == ast.Expr(first.Ident) && p.isMap(loop.X)
	}) && !sorts(e) && (caller == nil || !sorts(caller))
}
