package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// A callee is what is known of a called function. At most one of entry, fn and fact is set.
type callee struct {
	obj   types.Object
	sig   *types.Signature
	entry *known.Entry
	fn    *function
	fact  *imported
}

// logs reports whether the function is named like a logger.
func (c callee) logs() bool { return c.obj != nil && guess.Logger(c.obj.Name()) }

// isMapping reports whether the callee is a parameter that turns one value into text, by a function that the caller chose.
func (f *frame) isMapping(c callee) bool {
	v, _ := c.obj.(*types.Var)
	if v == nil || c.sig == nil {
		return false
	}
	return c.isGeneric() || c.sig.Params().Len() == 1 && takes(c.sig, isString) && isString(firstResult(c.sig)) &&
		!guess.Lookup(v.Name()) && slices.Contains(slices.Collect(f.fn.sig.Params().Variables()), v)
}

// isGeneric reports whether the type of the first result is a type parameter.
func (c callee) isGeneric() bool {
	_, generic := firstResult(c.sig).(*types.TypeParam)
	return generic
}

// sought returns the position of the value that a function like slices.Contains looks for in a list, or -1.
func (c callee) sought() int {
	if basicInfo(firstResult(c.sig))&types.IsBoolean == 0 || c.sig.Params().Len() != 2 || !guess.Membership(c.obj.Name()) {
		return -1
	}
	for i := range 2 {
		if list, ok := c.sig.Params().At(1 - i).Type().(*types.Slice); ok && list.Elem() == c.sig.Params().At(i).Type() {
			return i
		}
	}
	return -1
}

// makesWord reports whether a function is named as one that writes hex digits, or makes a random id of some length.
func (c callee) makesWord() bool {
	if !isString(firstResult(c.sig)) {
		return false
	}
	params := c.sig.Params()
	takesLength := params.Len() == 0 || params.Len() == 1 && basicInfo(params.At(0).Type())&types.IsInteger != 0
	return guess.MakesHex(c.obj.Name()) || guess.MakesID(c.obj.Name()) && c.sig.Recv() == nil && takesLength
}

// firstResult returns the type of a function's first result, or nil.
func firstResult(sig *types.Signature) types.Type {
	if sig == nil || sig.Results().Len() == 0 {
		return nil
	}
	return sig.Results().At(0).Type()
}

// escapes reports whether the function returns text and is named like an escaper, and its body does not show otherwise.
func (f *frame) escapes(c callee) bool {
	if c.sig == nil || !guess.Escaper(c.obj.Name()) || !f.carriesText(firstResult(c.sig)) {
		return false
	}
	var result *shape.Shape
	if c.fn != nil && c.fn.stage == done {
		result = c.fn.Results[0]
	} else if c.fact != nil {
		result = c.fact.summary.Results[0]
	}
	return result == nil || !result.OnlyPassesOn()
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
