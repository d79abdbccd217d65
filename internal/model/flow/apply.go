package flow

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A binding gives a summary the arguments of one call.
type binding struct {
	*frame
	call   *ast.CallExpr
	sig    *types.Signature
	args   values
	cells  []*shape.Cell // nil for a function of another package
	bound  values
	printf *shape.Shape

	telling bool // some argument could change the verdict on the callee's uses
	logs    bool // the callee is named like a logger
}

// argument returns the shape that parameter i receives.
func (b *binding) argument(i int, printf bool) *shape.Shape {
	switch {
	case i >= len(b.call.Args) && b.sig.Variadic():
		return shape.Nothing
	case i >= b.sig.Params().Len():
		return shape.Anything
	case len(b.call.Args) < b.sig.Params().Len() && !b.sig.Variadic(): // f(g()), which has no operand for each value
		if instance, ok := b.info.TypeOf(b.call.Fun).(*types.Signature); ok {
			return b.orType(b.args.at(i), instance.Params().At(i).Type())
		}
		return shape.Anything
	case printf:
		if b.printf == nil {
			site := b.site(b.call)
			site.Inexact = true
			b.sprintf(site, b.call, i, b.args)
			b.printf = shape.Concat(site.Pieces...)
		}
		return b.printf
	}
	if b.bound == nil {
		b.bound = make(values, b.sig.Params().Len())
	}
	if b.bound[i] == nil {
		b.bound[i] = b.named(i, i)
		if b.sig.Variadic() && i == len(b.bound)-1 && !b.call.Ellipsis.IsValid() {
			list := []*shape.Shape{b.bound[i]}
			for j := i + 1; j < len(b.call.Args); j++ {
				list = append(list, b.named(j, i))
			}
			b.bound[i] = shape.List(list...)
		}
	}
	return b.bound[i]
}

// value is argument without the operand that names it.
func (b *binding) value(i int) *shape.Shape {
	if len(b.call.Args) == b.sig.Params().Len() && (!b.sig.Variadic() || i < len(b.call.Args)-1) {
		return b.orTypeOf(b.args.at(i), b.call.Args[i])
	}
	return b.argument(i, false)
}

func (b *binding) named(arg, param int) *shape.Shape {
	e := b.call.Args[arg]
	s := b.element(e, b.orTypeOf(b.args.at(arg), e))
	s.Operand.Role = shape.Argument
	if b.cells != nil {
		s.Operand.Cell = b.cells[param]
	}
	return s
}

// isTelling reports whether an argument says more than that it is some string, a number or a word.
func isTelling(arg *shape.Shape) bool {
	return arg != nil && arg != shape.Anything && arg != shape.Number &&
		(arg.Kind != shape.KindText || arg.MayBeURL() || strings.ContainsAny(arg.Text, " +%"))
}

// giveBack sets what the callee writes to, and lets it change what the other arguments point to.
func (b *binding) giveBack(written func(i int) *shape.Shape) {
	for i, e := range b.call.Args {
		packed := b.sig.Variadic() && i >= b.sig.Params().Len()-1 && !b.call.Ellipsis.IsValid()
		if text := written(i); text != nil && !packed {
			b.writeBack(e, text)
		} else if !b.logs {
			b.handOver(e, b.args.at(i))
		}
	}
}

// repeat records a use of the callee with this call's arguments. Index is the parameter's, if the use is just that.
func (b *binding) repeat(u shape.Use, index int, instantiate func() *shape.Shape) {
	if index < 0 && !b.telling || b.logs && !u.Sink.IsURL() {
		return
	}
	if index >= 0 && index < len(b.call.Args) && (!b.sig.Variadic() || index < b.sig.Params().Len()-1) {
		value := b.args.at(index)
		if u.Sink == shape.Checked {
			b.checked(b.call.Args[index], value, shape.Alphanumeric, nil)
		}
		if value == nil || !matters(value, u.Sink) {
			return
		}
	}
	if u.Sink != shape.Checked {
		u.Shape = instantiate()
		b.record(u)
	}
}

// apply follows a call into a function of this package, by its summary.
func (f *frame) apply(call *ast.CallExpr, fn *function, args values) (results tuple) {
	if f.isMethodExpression(call, fn.sig) {
		fn.open = true // its arguments are shifted
		return results
	}
	f.prepare(fn)
	b := &binding{frame: f, call: call, sig: fn.sig, args: args, cells: fn.params, telling: slices.ContainsFunc(args, isTelling)}
	follow := fn.wanted || f.returnsText(fn.sig) || b.telling || slices.Contains(args, shape.Empty) ||
		fn.params != nil && fn.validates()
	if follow {
		f.run(fn, nil)
	}
	if fn.Test || !f.fn.Test {
		fn.called = true
		for i, cell := range fn.params {
			if cell != nil && !cell.Format {
				f.deposit(cell, b.value(i))
			}
		}
	}
	if !follow {
		f.leak(call, callee{}, nil)
		return results
	}
	c := f.callee(call)
	b.logs = c.logs()
	if fn.stage != done || fn.lossy {
		f.leak(call, c, args)
	}
	if fn.stage != done {
		fn.open = fn.open || fn.sig.Results().Len() > 0 && f.fn != fn
		if fn.stage >= started && f.returnsText(fn.sig) {
			results[0] = shape.Presume(shape.RecursiveResult) // a recursive call adds nothing to what the function returns otherwise
		}
		return results
	}
	instantiate := func(s *shape.Shape) *shape.Shape { return shape.Substitute(s, &fn.Func, b.argument) }
	for _, u := range fn.uses {
		index := -1
		if param := u.Shape.Param(); param != nil && !param.Format && param.Owner == &fn.Func {
			index = param.Index
		}
		b.repeat(u, index, func() *shape.Shape { return instantiate(u.Shape) })
	}
	for i, result := range fn.results {
		if result != nil && result != shape.Anything {
			if results[i] = instantiate(result); result.Suggestive() {
				if f.returned == nil {
					f.returned = map[*shape.Shape]bool{}
				}
				f.returned[results[i]] = true
			}
		}
	}
	b.giveBack(func(i int) *shape.Shape {
		if written := values(fn.written).at(i); written != nil {
			return instantiate(written)
		}
		return nil
	})
	return results
}

func (p *Program) isMethodExpression(call *ast.CallExpr, sig *types.Signature) bool {
	method, ok := call.Fun.(*ast.SelectorExpr)
	return ok && sig.Recv() != nil && (sig.Variadic() || len(call.Args) > sig.Params().Len()) && p.info.Types[method.X].IsType()
}

func (p *Program) returnsText(sig *types.Signature) bool {
	for i := range min(sig.Results().Len(), len(tuple{})) {
		if p.carriesText(sig.Results().At(i).Type()) {
			return true
		}
	}
	return false
}

// applyFact follows a call into a function of another package of the module.
func (f *frame) applyFact(call *ast.CallExpr, c callee, args values) (results tuple) {
	b := &binding{frame: f, call: call, sig: c.sig, args: args, telling: slices.ContainsFunc(args, isTelling), logs: c.logs()}
	var here *shape.Operand
	instantiate := func(nodes []shape.Node) *shape.Shape {
		if here == nil {
			here = f.element(call, shape.Empty).Operand
		}
		return shape.Import(nodes, here, b.argument)
	}
	if c.fact.Lossy {
		f.leak(call, c, args)
	}
	for _, u := range c.fact.Uses {
		index := -1
		if len(u.Shape) == 1 && u.Shape[0].Kind == shape.KindParam && !u.Shape[0].Printf {
			index = u.Shape[0].Index
		}
		use := shape.Use{Sink: u.Sink, Scheme: u.Scheme, Key: u.Key, Partly: u.Partly, OwnRoute: u.OwnRoute, Field: u.Field, ToSigner: u.ToSigner}
		b.repeat(use, index, func() *shape.Shape { return instantiate(u.Shape) })
	}
	for i, nodes := range c.fact.Results {
		if len(nodes) > 0 {
			results[i] = instantiate(nodes)
		}
	}
	b.giveBack(func(i int) *shape.Shape {
		if i < len(c.fact.Written) && len(c.fact.Written[i]) > 0 {
			return instantiate(c.fact.Written[i])
		}
		return nil
	})
	return results
}
