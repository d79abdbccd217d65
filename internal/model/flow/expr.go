package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// value returns the shape of an expression.
func (f *frame) value(e ast.Expr) *shape.Shape { return f.orTypeOf(f.eval(e), e) }

// eval interprets an expression. It returns nil where only the type says anything, which is most of the time.
func (f *frame) eval(e ast.Expr) *shape.Shape {
	if f.asked == nil {
		return f.interpret(e)
	}
	value := f.interpret(e)
	if old, asked := f.asked[e]; asked {
		f.asked[e] = shape.Either(old, value)
	}
	return value
}

func (f *frame) interpret(e ast.Expr) *shape.Shape {
	switch e := e.(type) {
	case *ast.Ident:
		return f.object(f.info.Uses[e])
	case *ast.SelectorExpr:
		return f.selector(e)
	case *ast.CallExpr:
		return f.call(e)[0]
	case *ast.BasicLit:
		if e.Kind == token.STRING || e.Value == "'?'" || e.Value == "'&'" {
			return f.literal(e, nil)
		}
	case *ast.BinaryExpr:
		if e.Op == token.ADD && isString(f.info.TypeOf(e)) {
			return f.build(e)
		}
		if _, literal := e.X.(*ast.BasicLit); !literal && (e.Op == token.EQL || e.Op == token.NEQ) {
			f.drop(e.X)
		} else {
			f.inspect(e.X)
		}
		f.inspect(e.Y)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			f.addressed(e.X)
			return f.eval(e.X)
		}
		f.eval(e.X)
	case *ast.CompositeLit:
		return f.composite(e, nil)
	case *ast.IndexExpr:
		return f.index(e)
	case *ast.SliceExpr:
		return f.slice(e)
	case *ast.ParenExpr:
		return f.eval(e.X)
	case *ast.StarExpr:
		return f.eval(e.X)
	case *ast.TypeAssertExpr:
		if value := f.eval(e.X); value != nil && (e.Type == nil || f.carriesText(f.info.TypeOf(e.Type))) {
			return value
		}
	case *ast.IndexListExpr:
		f.eval(e.X)
	case *ast.FuncLit:
		f.closure(e, nil)
	}
	return nil
}

// drop interprets an expression whose value goes no further. What a callee returns is then judged by its shape.
func (f *frame) drop(e ast.Expr) {
	_, variable := e.(*ast.Ident)
	var value *shape.Shape
	if variable {
		value = f.place(e, false).get()
	} else {
		value = f.eval(e)
	}
	if value != nil && value.Suggestive() && f.returned[value] {
		f.use(nil, value, shape.Use{})
	}
}

// inspect interprets an operand of a comparison or of arithmetic, whose text goes nowhere.
func (f *frame) inspect(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Ident:
	case *ast.BasicLit:
		f.notice(e)
	default:
		f.eval(e)
	}
}

func (f *frame) evalTuple(e ast.Expr) tuple {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		return f.call(call)
	}
	return tuple{f.eval(e)}
}

func (f *frame) object(obj types.Object) *shape.Shape {
	switch obj := obj.(type) {
	case *types.Var:
		if s := f.slots[obj]; s != nil {
			s.unread = false
			return f.captured(s)
		}
		if _, isFunc := obj.Type().(*types.Signature); isFunc {
			f.usedAsValue(obj)
		} else if !refs.IsLocal(obj) {
			return f.member(obj, nil).read(f, nil)
		} else if len(f.escaped) > 0 && f.escaped[obj] != "" {
			return declaredEscaped(f.escaped[obj])
		}
	case *types.Const:
		if obj.Val().Kind() == constant.String {
			return f.constantOf(obj)
		}
	}
	return nil
}

// captured returns a variable's value. A closure may run after later assignments to it.
func (f *frame) captured(s *slot) *shape.Shape {
	if len(f.escaped) > 0 && f.escaped[s.v] != "" {
		return declaredEscaped(f.escaped[s.v])
	}
	if f.outer == nil || s.value == nil || s.v.Pos() >= f.fn.body.Pos() {
		return s.value
	}
	switch constant := s.value.Kind == shape.KindText; {
	case !constant && (f.fn.obj == nil || !isString(s.v.Type())), !f.Refs.WrittenAfter(s.v, f.fn.body.End()):
		return s.value
	case constant:
		return shape.Either(s.value, shape.Presume(shape.AssignedLater))
	}
	return shape.PresumeUnlessKnown(s.value, shape.AssignedLater)
}

// usedAsValue notes that not all calls of a closure are known.
func (f *frame) usedAsValue(obj types.Object) {
	if fn := f.declared[obj]; fn != nil && (fn.Test || !f.fn.Test) {
		fn.open = true
	}
}

func (f *frame) selector(e *ast.SelectorExpr) *shape.Shape {
	obj := f.info.Uses[e.Sel]
	v, _ := obj.(*types.Var)
	if v == nil || !v.IsField() {
		if _, qualified := e.X.(*ast.Ident); !qualified {
			f.eval(e.X)
		}
		return f.object(obj)
	}
	m := f.memberAt(v, e)
	if m.entry == nil && m.cell == nil && m.fixed == nil || v != m.v && !f.carriesText(v.Type()) {
		f.inspect(e.X)
		return nil
	}
	f.fn.Mentions |= m.mention
	f.testsScheme = f.testsScheme || m.entry != nil && v.Name() == "Scheme"
	owner := f.place(e.X, false)
	if value := owner.field(v.Name()).get(); value != nil && m.fixed == nil {
		return value
	}
	if owner.get() != nil {
		return m.read(f, owner.value)
	}
	return m.read(f, f.eval(e.X))
}

func (f *frame) index(e *ast.IndexExpr) *shape.Shape {
	if t := f.elementOf(e); t != nil {
		return t.element.value
	}
	container := f.eval(e.X)
	f.inspect(e.Index)
	if (container == nil || container.Kind == shape.KindParam) && known.Is(f.info.TypeOf(e.X), "net/url", "Values") {
		return queryValues
	}
	if container == nil {
		if _, variable := e.Index.(*ast.Ident); variable && f.place(e.Index, false) != nil {
			f.lookedUp(e)
		}
		return nil
	}
	if t := f.info.TypeOf(e.X); isString(t) || isBytes(t) {
		return shape.Map(container, &known.Cut)
	}
	if lit, ok := e.Index.(*ast.BasicLit); ok && container.Kind == shape.KindList && lit.Kind == token.INT {
		if i, err := strconv.Atoi(lit.Value); err == nil && i < len(container.Parts) && isSlice(f.info.TypeOf(e.X)) {
			return container.Parts[i]
		}
	}
	if lit, ok := e.Index.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		return entryOf(container, unquote(lit))
	}
	return shape.Element(container)
}

func (f *frame) slice(e *ast.SliceExpr) *shape.Shape {
	whole := f.eval(e.X)
	f.inspect(e.Low)
	f.inspect(e.High)
	if part := f.aroundLogin(e); part != nil {
		f.use(e.X, whole, shape.Use{})
		return part
	}
	if _, inner := e.Low.(*ast.BinaryExpr); inner && guess.URL(nameOf(e.X)) && isString(f.info.TypeOf(e.X)) {
		f.use(e.X, whole, shape.Use{})
		return shape.Presume(shape.PieceOfURL)
	}
	if whole == nil {
		return nil
	}
	if t := f.info.TypeOf(e.X); !isString(t) && !isBytes(t) {
		return shape.Element(whole)
	}
	if end, ok := e.High.(*ast.BasicLit); ok && end.Value == "0" {
		return shape.Empty
	}
	_, fromStart := e.Low.(*ast.BasicLit)
	end, _ := e.High.(*ast.BinaryExpr)
	if (e.Low == nil || fromStart) && (e.High == nil || end != nil && end.Op == token.SUB) {
		return shape.Map(whole, &known.Trim)
	}
	f.use(e.X, whole, shape.Use{})
	return shape.Map(whole, &known.Cut)
}
