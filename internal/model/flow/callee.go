package flow

import (
	"go/ast"
	"go/types"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/names"
)

// A callee is what is known of a called function. At most one of entry, fn and fact is set.
type callee struct {
	obj   types.Object
	sig   *types.Signature
	entry *known.Entry
	fn    *function
	fact  *Fact
}

// logs reports whether the function is named like a logger.
func (c callee) logs() bool { return c.obj != nil && names.Logger(c.obj.Name()) }

// isMapping reports whether the callee is a function that a generic one was given, whose choice is the caller's.
func (c callee) isMapping() bool {
	if _, variable := c.obj.(*types.Var); !variable || c.sig == nil || c.sig.Results().Len() == 0 {
		return false
	}
	_, generic := c.sig.Results().At(0).Type().(*types.TypeParam)
	return generic
}

// escapes reports whether the function returns text and is named like an escaper.
func (f *frame) escapes(c callee) bool {
	return c.sig != nil && c.sig.Results().Len() > 0 && f.carriesText(c.sig.Results().At(0).Type()) && names.Escaper(c.obj.Name())
}

func (p *Program) callee(call *ast.CallExpr) callee {
	fun := ast.Unparen(call.Fun)
	switch x := fun.(type) {
	case *ast.IndexExpr:
		fun = x.X
	case *ast.IndexListExpr:
		fun = x.X
	}
	var obj types.Object
	switch x := fun.(type) {
	case *ast.Ident:
		obj = p.info.Uses[x]
	case *ast.SelectorExpr:
		obj = p.info.Uses[x.Sel]
	}
	if v, ok := obj.(*types.Var); ok {
		if alias := p.aliases[v]; alias != nil {
			obj = alias
		}
	}
	return p.calleeOf(obj)
}

func (p *Program) calleeOf(obj types.Object) callee {
	var entry *known.Entry
	switch o := obj.(type) {
	case nil, *types.Builtin, *types.TypeName:
		return callee{obj: obj}
	case *types.Func:
		obj = o.Origin()
		entry = p.origin(o.Pkg()).Lookup(obj, "")
	}
	c := callee{obj: obj, entry: entry}
	c.sig, _ = obj.Type().Underlying().(*types.Signature)
	switch {
	case obj.Pkg() == p.pass.Pkg:
		if c.fn = p.declared[obj]; entry != nil && c.fn != nil {
			c.fn.open, c.fn = true, nil
		}
	case entry == nil && c.sig != nil:
		c.fact = p.importFact(obj)
	}
	return c
}
