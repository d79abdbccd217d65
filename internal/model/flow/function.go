package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/flow/summary"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

type tuple = summary.Results

// A stage tells how far a function has been run.
type stage uint8

const (
	prepared stage = iota + 1
	waiting        // for its callees, which are run first
	started
	done
)

// A function is a declared function or a closure. Once it has run, it holds its summary.
type function struct {
	shape.Func
	summary.Summary
	obj  types.Object // nil for a closure without a name
	sig  *types.Signature
	body *ast.BlockStmt

	params []*shape.Cell // nil for those that carry no text

	global *global // what it initializes, in place of a body

	stage   stage
	wanted  bool
	open    bool // it has callers that the package does not show
	called  bool
	encodes bool // it writes percent escapes by hand
}

func (d *declarations) newFunction(obj types.Object, sig *types.Signature, body *ast.BlockStmt, test bool) *function {
	fn := &function{Func: shape.Func{Test: test}, obj: obj, sig: sig, body: body, open: obj == nil}
	if fn.Owner = &fn.Func; obj != nil {
		fn.Name = obj.Name()
		fn.open = obj.Exported()
		d.declared[obj] = fn
	}
	d.functions = append(d.functions, fn)
	return fn
}

// prepare gives a function the cells of its parameters.
func (p *Program) prepare(fn *function) {
	if fn.stage >= prepared {
		return
	}
	fn.stage = prepared
	obj, sig := fn.obj, fn.sig
	if sig.Recv() != nil {
		fn.Receiver = known.TypeName(sig.Recv().Type())
	}
	for i := range sig.Params().Len() {
		v := sig.Params().At(i)
		if !p.carriesText(v.Type()) {
			continue
		}
		if fn.params == nil {
			fn.params = make([]*shape.Cell, sig.Params().Len())
		}
		fn.params[i] = &shape.Cell{Owner: &fn.Func, Object: obj, Var: v, Index: i, Default: p.ofType(v.Type())}
	}
}

// run interprets a function once. A closure runs in the frame that encloses it.
func (p *Program) run(fn *function, outer *frame) {
	if p.prepare(fn); fn.stage >= waiting {
		return
	}
	if outer == nil && p.depth >= maxDepth {
		p.runCalleesFirst(fn)
		return
	}
	fn.stage = started
	p.depth++
	f := &frame{Program: p, fn: fn, outer: outer}
	if outer != nil {
		f.env, f.guards, f.loops = outer.env, outer.guards, outer.loops
	} else {
		f.env = &env{}
	}
	for i, cell := range fn.params {
		if v := fn.sig.Params().At(i); cell != nil && p.escaped[v] == "" {
			f.variable(v).value = p.declaredParam(v, cell)
		}
	}
	for v := range fn.sig.Results().Variables() {
		if v.Name() != "" {
			f.zero(v)
		}
	}
	w := walker{frame: f, optional: optionalQuery{frame: f}}
	w.block(fn.body.List)
	f.leave()
	f.summarize()
	p.depth--
}

// leave records what the function has left in the buffers, slices and variables that it was given.
func (f *frame) leave() {
	if f.dead {
		return
	}
	for i, cell := range f.fn.params {
		if v := f.fn.sig.Params().At(i); cell != nil && isReference(v.Type()) {
			if f.fn.Written == nil {
				f.fn.Written = make([]*shape.Shape, len(f.fn.params))
			}
			f.fn.Written[i] = shape.Either(f.fn.Written[i], f.orType(f.variable(v).value, v.Type()))
		}
	}
	f.dead = true
}

func (f *frame) summarize() {
	fn := f.fn
	for _, u := range f.bodies {
		if u.Sink = shape.Elsewhere; fn.Mentions&shape.MentionsForm != 0 {
			u.Sink = shape.Form
		}
		f.record(u)
	}
	if fn.Mentions&shape.MentionsRawPath != 0 {
		fn.Uses = slices.DeleteFunc(fn.Uses, func(u shape.Use) bool { return u.Sink == shape.DecodedPath })
	}
	for i, u := range fn.Uses {
		if u.Sink == shape.Stored && f.escapesText && u.Shape.Param() != nil && fn.Results[0] != nil {
			fn.Uses[i].Sink = shape.Patched // it is cut up to be escaped
		}
	}
	f.obeyDirectives(fn)
	for i, result := range fn.Results {
		switch {
		case result == nil, f.escaped[fn.obj] != "":
		case fn.encodes && fn.params != nil:
			fn.Results[i] = shape.Presume(shape.EncodedByHand)
		case result.Size() > shape.Budget:
			f.record(fn.returned(result))
			fn.Results[i] = shape.Map(shape.Digest(result), &known.Cut)
		}
	}
	for i, written := range fn.Written {
		if v := fn.sig.Params().At(i); written != nil && !isBuffer(v.Type()) && !f.variable(v).shared {
			fn.Written[i] = nil
		} else if written != nil && written.Size() > shape.Budget {
			f.record(fn.returned(written))
			fn.Written[i] = nil
		}
	}
	fn.stage = done
	for _, result := range fn.Outputs() {
		if result != nil && result.Suggestive() {
			f.shapes = append(f.shapes, result)
			f.demand(fn.obj)
		}
	}
}

// returned is the use of a result by callers that the package does not show.
func (fn *function) returned(result *shape.Shape) shape.Use {
	return shape.Use{Shape: result, Key: fn.Name, Func: &fn.Func}
}

// release hands a function's parameters and results to the outside, unless every call is known.
func (p *Program) release(fn *function) {
	if fn.stage < started || !fn.open && fn.called && (fn.Receiver == "" || !p.abstract[fn.Name]) {
		return
	}
	for _, cell := range fn.params {
		if cell != nil {
			cell.Open = true
		}
	}
	for _, result := range fn.Outputs() {
		if result != nil && result.MayBeURL() && result.Kind != shape.KindParam {
			p.Uses = append(p.Uses, fn.returned(result))
		}
	}
}

// asSeenByCallers adds to a use what a finding at a call has to say about the inside of the function.
func (fn *function) asSeenByCallers(u shape.Use) shape.Use {
	if call, ok := u.Node.(*ast.CallExpr); ok && (u.Sink == shape.QueryDecode || u.Sink == shape.PathDecode) {
		u.Decoder = types.ExprString(call.Fun) + " in " + fn.Name
	}
	return u
}

// closure runs a function literal where it stands, as a branch that may be taken.
func (f *frame) closure(lit *ast.FuncLit, name types.Object) *function {
	sig, ok := f.info.TypeOf(lit).(*types.Signature)
	if !ok {
		return nil
	}
	fn := f.newFunction(name, sig, lit.Body, f.fn.Test)
	fn.open, fn.Closure = name == nil, true
	if name == nil {
		fn.Name = f.fn.Name
	}
	k := fork{pos: lit.Pos(), live: 1}
	f.branch(&k, func() { f.run(fn, f) })
	f.join(&k)
	return fn
}
