package flow

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/flow/summary"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// A binding gives a summary the arguments of one call.
type binding struct {
	*frame
	call   *ast.CallExpr
	place  ast.Expr // where what the callee does is reported
	here   *shape.Operand
	sig    *types.Signature
	args   values
	cells  []*shape.Cell // nil for a function of another package
	bound  values
	printf *shape.Shape

	telling bool // some argument could change the verdict on the callee's uses
	logs    bool // the callee is named like a logger
}

// Argument returns the shape that parameter i receives.
func (b *binding) Argument(i int, printf bool) *shape.Shape {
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
			b.printer(site, b.call, i, b.args).sprintf()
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

// value is Argument without the operand that names it.
func (b *binding) value(i int) *shape.Shape {
	if len(b.call.Args) == b.sig.Params().Len() && (!b.sig.Variadic() || i < len(b.call.Args)-1) {
		return b.orTypeOf(b.args.at(i), b.call.Args[i])
	}
	return b.Argument(i, false)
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

// Place returns the operand that stands for the call.
func (b *binding) Place() shape.Operand {
	if b.here == nil {
		b.here = b.element(b.place, shape.Empty).Operand
	}
	return *b.here
}

// instantiate returns a shape of a summary with this call's arguments. It is nil for nil.
func (b *binding) instantiate(of *summary.Summary, s *shape.Shape) *shape.Shape {
	if s == nil {
		return nil
	}
	return shape.Substitute(s, of.Owner, b)
}

// apply follows a call by the summary of its callee, which is in this package or in another that is followed.
func (f *frame) apply(call *ast.CallExpr, c callee, args values) (results tuple) {
	b := &binding{frame: f, call: call, place: call, sig: c.sig, args: args, telling: slices.ContainsFunc(args, isTelling), logs: c.logs()}
	var callee *summary.Summary
	if c.fn == nil {
		callee = c.fact.summary
	} else if callee = b.enter(c.fn); callee == nil {
		f.leak(call, c, nil)
		return results
	}
	if callee.Lossy {
		f.leak(call, c, args)
	}
	if !b.repeatsLastCall(callee) {
		for _, u := range callee.Uses {
			b.repeat(callee, u)
		}
	}
	for i, result := range callee.Results {
		if result == nil || result == shape.Anything {
			continue
		}
		if results[i] = b.instantiate(callee, result); c.fn != nil && result.Suggestive() {
			if f.returned == nil {
				f.returned = map[*shape.Shape]bool{}
			}
			f.returned[results[i]] = true
		}
	}
	b.giveBack(callee)
	return results
}

// enter passes the arguments to a function of this package. It returns its summary, or nil if the call does not need that.
func (b *binding) enter(fn *function) *summary.Summary {
	if b.isMethodExpression(b.call, fn.sig) {
		fn.open = true // its arguments are shifted
		return nil
	}
	b.prepare(fn)
	b.cells = fn.params
	follow := fn.wanted || b.returnsText(fn.sig) || b.telling || slices.Contains(b.args, shape.Empty) || fn.params != nil && fn.validates()
	if follow {
		b.run(fn, nil)
	}
	if fn.Test || !b.fn.Test {
		fn.called = true
		for i, cell := range fn.params {
			if cell != nil && !cell.Format {
				b.deposit(cell, b.value(i))
			}
		}
	}
	switch {
	case !follow:
		return nil
	case fn.stage != done:
		fn.open = fn.open || fn.sig.Results().Len() > 0 && b.fn != fn
		return b.recursion(fn)
	}
	return &fn.Summary
}

// recursion returns the summary of a function that is still being run. It returns what it has returned so far.
// Before its first return, it passes its arguments through to other functions, and adds nothing to its own result.
func (b *binding) recursion(fn *function) *summary.Summary {
	partial := &summary.Summary{Owner: fn.Owner, Lossy: true}
	if !b.carriesText(firstResult(fn.sig)) {
		return partial
	}
	result := fn.Results[0]
	if result == nil && b.fn != fn {
		for _, cell := range fn.params {
			if cell != nil {
				result = shape.Either(result, cell.Shape())
			}
		}
	}
	if partial.Results[0] = shape.Word; result != nil && result.HasParam() {
		partial.Results[0] = shape.Map(shape.Digest(result), &known.Cut)
	}
	return partial
}

// A forwarding is a call whose arguments are nothing but parameters of the caller.
type forwarding struct {
	callee *summary.Summary
	args   values
}

// repeatsLastCall reports whether the call before this one forwarded the same parameters to the same function.
func (b *binding) repeatsLastCall(callee *summary.Summary) bool {
	if len(callee.Uses) == 0 || b.args == nil || slices.ContainsFunc(b.args, func(arg *shape.Shape) bool { return arg == nil || arg.Kind != shape.KindParam }) {
		return false
	}
	last := b.lastCall
	b.lastCall = forwarding{callee, b.args}
	return last.callee == callee && slices.Equal(last.args, b.args)
}

// repeat records a use of the callee with this call's arguments.
func (b *binding) repeat(callee *summary.Summary, u shape.Use) {
	param := u.Shape.Param()
	direct := param != nil && !param.Format && param.Owner == callee.Owner
	if !direct && !b.telling || b.logs && !u.Sink.IsURL() {
		return
	}
	if direct && param.Index < len(b.call.Args) && (!b.sig.Variadic() || param.Index < b.sig.Params().Len()-1) {
		value := b.args.at(param.Index)
		if u.Sink == shape.Checked {
			b.checked(b.call.Args[param.Index], value, shape.Alphanumeric, nil)
		}
		if value == nil || !matters(value, u.Sink) {
			return
		}
	}
	if u.Sink != shape.Checked {
		u.Shape = b.instantiate(callee, u.Shape)
		b.record(u)
	}
}

// giveBack sets what the callee writes to, and lets it change what the other arguments point to.
func (b *binding) giveBack(callee *summary.Summary) {
	for i, e := range b.call.Args {
		packed := b.sig.Variadic() && i >= b.sig.Params().Len()-1 && !b.call.Ellipsis.IsValid()
		if written := values(callee.Written).at(i); written != nil && !packed {
			b.writeBack(e, b.instantiate(callee, written))
		} else if !b.logs {
			b.handOver(e, b.args.at(i))
		}
	}
}

func (d *declarations) isMethodExpression(call *ast.CallExpr, sig *types.Signature) bool {
	method, ok := call.Fun.(*ast.SelectorExpr)
	return ok && sig.Recv() != nil && (sig.Variadic() || len(call.Args) > sig.Params().Len()) && d.info.Types[method.X].IsType()
}
