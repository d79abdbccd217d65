package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/names"
	"github.com/urllint/urllint/internal/model/shape"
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
func (c *callee) logs() bool { return c.obj != nil && names.Logger(c.obj.Name()) }

// isMapping reports whether the callee is a function that a generic one was given, whose choice is the caller's.
func (c *callee) isMapping() bool {
	if _, variable := c.obj.(*types.Var); !variable || c.sig == nil || c.sig.Results().Len() == 0 {
		return false
	}
	_, generic := c.sig.Results().At(0).Type().(*types.TypeParam)
	return generic
}

// escapes reports whether the function returns text and is named like an escaper.
func (f *frame) escapes(c *callee) bool {
	return c.sig != nil && c.sig.Results().Len() > 0 && f.carriesText(c.sig.Results().At(0).Type()) && names.Escaper(c.obj.Name())
}

var unknownCallee = &callee{}

func (p *Program) callee(call *ast.CallExpr) *callee {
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
		} else if fn := p.declared[v]; fn != nil {
			return &callee{obj: v, sig: fn.sig, fn: fn}
		}
	}
	if obj == nil {
		return unknownCallee
	}
	return p.calleeOf(obj)
}

func (p *Program) calleeOf(obj types.Object) *callee {
	if fn, ok := obj.(*types.Func); ok {
		obj = fn.Origin()
	}
	c := p.callees[obj]
	if c != nil {
		return c
	}
	c = &callee{obj: obj, fn: p.declared[obj]}
	p.callees[obj] = c
	switch obj.(type) {
	case *types.Builtin, *types.TypeName:
		return c
	case *types.Func:
		if c.entry = known.Lookup(obj, ""); c.entry != nil && c.fn != nil {
			c.fn.open, c.fn = true, nil
		}
	}
	c.sig, _ = obj.Type().Underlying().(*types.Signature)
	if c.entry == nil && c.sig != nil && c.fn == nil {
		c.fact = p.importFact(obj)
	}
	return c
}

func (f *frame) call(call *ast.CallExpr) tuple {
	c := f.callee(call)
	switch obj := c.obj.(type) {
	case *types.Builtin:
		return tuple{f.builtin(obj.Name(), call)}
	case *types.TypeName:
		return tuple{f.convert(call, obj.Type())}
	case nil:
		if tv := f.info.Types[call.Fun]; tv.IsType() {
			return tuple{f.convert(call, tv.Type)}
		}
		if lit, ok := ast.Unparen(call.Fun).(*ast.FuncLit); ok {
			if fn := f.closure(lit, nil); fn != nil {
				fn.open = false
				return f.apply(call, fn, f.arguments(call))
			}
		}
		f.eval(call.Fun)
	}
	if c.entry != nil {
		return f.library(call, c)
	}
	var receiver *shape.Shape
	method, _ := call.Fun.(*ast.SelectorExpr)
	if method != nil && c.obj != nil {
		receiver = f.eval(method.X)
	}
	args := f.arguments(call)
	var results tuple
	switch {
	case c.fn != nil:
		results = f.apply(call, c.fn, args)
	case c.fact != nil:
		results = f.applyFact(call, c, args)
	default:
		if f.leak(call, c, args); c.isMapping() {
			results[0] = shape.Fit
		}
	}
	if f.escapes(c) {
		results[0] = shape.Map(f.orType(results[0], c.sig.Results().At(0).Type()), byName)
	}
	if method != nil && len(f.slots) > 0 {
		f.touch(method.X, receiver)
	}
	return results
}

// byName marks the result of a function that is named like an escaper.
var byName = &shape.Transform{Keeps: shape.AllBytes, InPlace: true, Vouches: true}

// arguments interprets a call's arguments. It returns nil if none of them says more than its type.
func (f *frame) arguments(call *ast.CallExpr) values {
	var args values
	for i, e := range call.Args {
		if value := f.eval(e); value != nil {
			if args == nil {
				args = make(values, len(call.Args))
			}
			args[i] = value
		} else if lit, ok := e.(*ast.BasicLit); ok {
			f.notice(lit)
		}
	}
	return args
}

type values []*shape.Shape

func (v values) at(i int) *shape.Shape {
	if i < 0 || i >= len(v) {
		return nil
	}
	return v[i]
}

// leak hands the arguments to a function of which only the signature is known.
func (f *frame) leak(call *ast.CallExpr, c *callee, args values) {
	if args != nil && c.logs() {
		return
	}
	for i, e := range call.Args {
		if header, _ := args.at(i - 1).Constant(); header == "Location" && i == 1 {
			f.use(e, args.at(i), shape.Use{Sink: shape.Link})
		} else if value := args.at(i); value != nil && value.MayBeURL() && !isFormat(c.sig, i, value) {
			use := shape.Use{}
			if before := args.at(i - 1); before != nil && before.Kind == shape.KindText && i == len(call.Args)-1 && len(before.Text) < 20 {
				use.Key = before.Text // as in header.Set("Link", value)
			} else if param := paramAt(c.sig, i); param != nil {
				use.Key = param.Name()
			}
			f.use(e, value, use)
		}
		f.handOver(e, args.at(i))
	}
}

// handOver lets a callee change what an argument points to.
func (f *frame) handOver(e ast.Expr, value *shape.Shape) {
	switch e := e.(type) {
	case *ast.BasicLit, *ast.FuncLit, *ast.BinaryExpr:
		return
	case *ast.SliceExpr:
		f.touch(e.X, value)
	}
	if len(f.slots) > 0 {
		f.touch(e, value)
	}
}

func takesAny(t types.Type) bool {
	if slice, ok := t.(*types.Slice); ok {
		t = slice.Elem()
	}
	iface, ok := t.Underlying().(*types.Interface)
	return ok && iface.NumMethods() == 0
}

// touch forgets what unknown code can change through e.
func (f *frame) touch(e ast.Expr, value *shape.Shape) {
	address, _ := e.(*ast.UnaryExpr)
	if value == nil && address == nil && !f.hasFields {
		return
	}
	s := f.place(e, false)
	if s == nil {
		return
	}
	f.forgetFields(s)
	if s.value == nil || s.value.Kind == shape.KindParam && address == nil {
		return
	}
	switch t := s.v.Type(); {
	case isBuffer(t):
		f.set(s, shape.Concat(s.value, shape.Fit))
	case address != nil && address.Op == token.AND, known.Is(t, "net/url", "URL"), isBytes(t):
		f.use(e, s.value, shape.Use{})
		f.set(s, nil)
	case !isString(t) && !isSlice(t) && !types.IsInterface(t) && !describesText(t):
		f.set(s, shape.Either(shape.Element(s.value), f.ofType(t)))
	}
}

// paramAt returns the parameter that receives argument i, or nil.
func paramAt(sig *types.Signature, i int) *types.Var {
	if sig == nil || sig.Params().Len() == 0 {
		return nil
	}
	return sig.Params().At(min(i, sig.Params().Len()-1))
}

// isFormat reports whether argument i is the format of a printf-like function, which may escape what it formats.
func isFormat(sig *types.Signature, i int, value *shape.Shape) bool {
	if sig == nil || !sig.Variadic() || i != sig.Params().Len()-2 || !takesAny(sig.Params().At(i+1).Type()) {
		return false
	}
	text, _ := value.Constant()
	return shape.BadEscape(text) >= 0
}

func (f *frame) convert(call *ast.CallExpr, to types.Type) *shape.Shape {
	if len(call.Args) != 1 {
		return nil
	}
	e := call.Args[0]
	value := f.eval(e)
	if !isString(to) && !f.carriesText(to) {
		if _, ok := isCharacter(e); ok {
			return value
		}
		return nil
	}
	if basicInfo(f.info.TypeOf(e))&types.IsInteger != 0 && isString(to) {
		return f.character(e, value)
	}
	value = f.orTypeOf(value, e)
	if _, named := to.(*types.Named); named && isString(to) {
		switch typed := f.ofType(to); {
		case typed.Kind == shape.KindRef && !f.fn.Test:
			f.deposit(typed.Cell, value)
		case typed.Kind == shape.KindHole && typed.Profile().Is(shape.Escaped):
			return typed
		}
	}
	return value
}

// character returns a byte or rune as text. Code that copies single bytes is presumed to choose them.
func (f *frame) character(e ast.Expr, value *shape.Shape) *shape.Shape {
	if lit, ok := isCharacter(e); ok {
		f.fn.encodes = f.fn.encodes || lit.Value == "'%'"
		return f.literal(lit, nil)
	}
	if value != nil && !value.HasParam() {
		return value
	}
	if c := f.info.Types[e].Value; c != nil && c.Kind() == constant.Int {
		r, _ := constant.Int64Val(c)
		return shape.Text(string(rune(r)), nil)
	}
	return shape.Fit
}

func (f *frame) builtin(name string, call *ast.CallExpr) *shape.Shape {
	switch {
	case len(call.Args) == 0:
	case name == "len" || name == "cap":
		f.inspect(call.Args[0])
	case name == "append":
		return f.append(call)
	case name == "make", name == "new" && f.info.Types[call.Args[0]].IsType():
		return f.zeroOf(f.info.TypeOf(call.Args[0]))
	case name == "new":
		return f.eval(call.Args[0])
	case name == "copy" && len(call.Args) == 2:
		f.grow(call.Args[0], f.eval(call.Args[0]), shape.Element(f.value(call.Args[1])))
	default:
		f.arguments(call)
		f.dead = f.dead || name == "panic"
	}
	return nil
}

func (f *frame) append(call *ast.CallExpr) *shape.Shape {
	args, t := f.arguments(call), f.info.TypeOf(call)
	if t == nil || !f.carriesText(t) {
		f.leak(call, unknownCallee, args)
		return nil
	}
	list := f.orTypeOf(args.at(0), call.Args[0])
	var added []*shape.Shape
	for i, e := range call.Args[1:] {
		switch value := args.at(i + 1); {
		case isBytes(t) && !call.Ellipsis.IsValid():
			added = append(added, f.character(e, value))
		case isBytes(t):
			added = append(added, f.piece(e, f.orTypeOf(value, e)))
		case !call.Ellipsis.IsValid():
			added = append(added, f.element(e, f.orTypeOf(value, e)))
		default:
			return shape.Either(shape.Element(list), shape.Element(f.orTypeOf(value, e)))
		}
	}
	if isBytes(t) {
		return shape.Concat(append([]*shape.Shape{list}, added...)...)
	}
	return appended(list, added...)
}
