package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

func (f *frame) assignStmt(s *ast.AssignStmt) {
	switch {
	case s.Tok == token.ASSIGN || s.Tok == token.DEFINE:
		f.assign(s.Lhs, s.Rhs, s)
	case s.Tok == token.ADD_ASSIGN && isString(f.info.TypeOf(s.Lhs[0])):
		site := f.site(s.Rhs[0])
		site.Assign = s
		before := shape.Named(f.value(s.Lhs[0]), &shape.Operand{Expr: s.Lhs[0], Name: nameOf(s.Lhs[0]), Role: shape.Accumulator, Site: site})
		if f.collect(site, s.Rhs[0]); len(site.Pieces) > 0 {
			f.appendsSeparator(site)
		}
		f.store(s.Lhs[0], nil, shape.Concat(before, shape.Concat(site.Pieces...)), s)
	default:
		f.eval(s.Rhs[0])
	}
}

func (f *frame) assign(targets, sources []ast.Expr, stmt ast.Stmt) {
	switch {
	case len(targets) == 1:
		f.assignOne(targets[0], sources[0], stmt)
	case len(targets) == len(sources):
		values := make([]*shape.Shape, len(sources))
		for i, e := range sources {
			values[i] = f.eval(e)
		}
		for i, target := range targets {
			f.store(target, sources[i], values[i], stmt)
		}
	default:
		values := f.evalTuple(sources[0])
		for i, target := range targets {
			var value *shape.Shape
			if i < len(values) {
				value = values[i]
			}
			var source ast.Expr
			if _, field := target.(*ast.SelectorExpr); field && i == 0 {
				source = sources[0]
			}
			f.store(target, source, value, stmt)
		}
	}
	f.check.assigned(targets[len(targets)-1], sources[0])
}

func (f *frame) assignOne(target, source ast.Expr, stmt ast.Stmt) {
	literal := source
	if address, ok := source.(*ast.UnaryExpr); ok && address.Op == token.AND {
		literal = address.X
	}
	switch literal := literal.(type) {
	case *ast.FuncLit:
		if v := f.Refs.Local(target); v != nil && f.declared[v] == nil {
			f.closure(literal, v)
			return
		}
	case *ast.CompositeLit:
		var fields []stored
		f.store(target, source, f.composite(literal, &fields), stmt)
		if len(fields) > 0 {
			s := f.place(target, true)
			for _, field := range fields {
				f.set(s.makeField(field.v), field.value)
			}
			if s != nil {
				s.unread = true
			}
		}
		return
	case *ast.SelectorExpr:
		if f.noteAlias(target, literal.Sel) {
			return
		}
	case *ast.Ident:
		if f.noteAlias(target, literal) {
			return
		}
		if from := f.place(literal, false); from != nil && len(from.fields) > 0 && isStruct(from.v.Type()) && !sameVariable(target, literal) {
			f.store(target, source, f.eval(source), stmt)
			f.copyFields(f.place(target, true), from)
			return
		}
	}
	f.store(target, source, f.eval(source), stmt)
}

// noteAlias notes that a new variable holds a declared function, and reports whether it does.
func (d *declarations) noteAlias(target ast.Expr, source *ast.Ident) bool {
	fn, _ := d.info.Uses[source].(*types.Func)
	name, _ := target.(*ast.Ident)
	if fn == nil || name == nil || fn.Signature().Recv() != nil || d.info.Defs[name] == nil {
		return false
	}
	d.aliases[d.info.Defs[name]] = fn
	return true
}

// store puts a value into a variable, field or element. The source is nil unless one expression gives the value.
func (f *frame) store(target, source ast.Expr, value *shape.Shape, stmt ast.Stmt) {
	switch target := ast.Unparen(target).(type) {
	case *ast.Ident:
		if v, ok := f.info.ObjectOf(target).(*types.Var); ok {
			f.storeVariable(v, source, value)
		} else {
			f.use(source, value, shape.Use{})
		}
	case *ast.SelectorExpr:
		v, ok := f.info.Uses[target.Sel].(*types.Var)
		if !ok {
			return
		}
		if !v.IsField() {
			f.storeVariable(v, source, value)
			return
		}
		owner := f.place(target.X, false)
		if request, ok := target.X.(*ast.SelectorExpr); ok && owner.get() == nil && request.Sel.Name == "URL" && known.Is(f.info.TypeOf(request.X), "net/http", "Request") {
			owner = f.place(request.X, false)
		}
		if owner == nil {
			f.eval(target.X)
		}
		m := f.memberAt(v, target)
		if m.entry != nil && known.Is(f.info.TypeOf(target.X), "net/url", "URL") {
			f.overwrite(owner, target, source, value, stmt)
		}
		if m.cell == nil || value == nil || !value.Suggestive() || !f.isScratchCopy(target.X) {
			f.storeField(m, source, value, shape.Use{Node: stmt, Scheme: schemeOf(owner)})
			if m.cell != nil && m.accepts(f) && value.IsEscape() && sameVariable(target, value.Transform.Arg) {
				m.cell.EscapedInPlace = true
			}
		}
		if n := len(f.conditions); n > 0 && m.cell != nil && m.cell.Owned && shareVariable(variables(f.conditions[n-1].Cond), []ast.Expr{target}) {
			m.cell.Owned = false // a default
		}
		s := f.place(target, value != nil)
		f.forgetFields(s)
		f.set(s, value)
	case *ast.IndexExpr:
		f.put(target, source, value)
	case *ast.StarExpr:
		f.use(source, value, shape.Use{})
		s := f.place(target, false)
		f.forgetFields(s)
		f.setThrough(s, value)
	}
}

// isScratchCopy reports whether e is a struct that was passed by value, and of which only fields are used.
func (f *frame) isScratchCopy(e ast.Expr) bool {
	v := f.Refs.Local(e)
	if v == nil || v.Pos() > f.fn.body.Pos() {
		return false
	}
	return isStruct(v.Type()) && !slices.ContainsFunc(f.Refs.Of(v)[1:], func(ref refs.Ref) bool {
		selector, _ := ref.Parent.(*ast.SelectorExpr)
		return selector == nil || f.info.Selections[selector] == nil || len(f.info.Selections[selector].Index()) > 1 || f.info.Selections[selector].Kind() != types.FieldVal
	})
}

func (f *frame) storeVariable(v *types.Var, source ast.Expr, value *shape.Shape) {
	if _, isFunc := v.Type().(*types.Signature); isFunc {
		f.reassigned(v)
	}
	if !refs.IsLocal(v) {
		f.storeField(f.member(v, nil), source, value, shape.Use{})
		return
	}
	value = f.boxed(value, source, v.Type())
	s := f.slots[v]
	if s == nil && value == nil {
		return
	}
	s = f.variable(v)
	f.forgetFields(s)
	f.set(s, value)
	s.unread = true
}

// reassigned stops taking a variable for the function that it first held.
func (d *declarations) reassigned(v *types.Var) {
	if fn := d.declared[v]; fn != nil {
		fn.open = true
	}
	delete(d.aliases, v)
}

// put stores an element of a slice or a map.
func (f *frame) put(target *ast.IndexExpr, source ast.Expr, value *shape.Shape) {
	container := target.X
	keyValue, old := f.eval(target.Index), f.eval(container)
	t := f.info.TypeOf(container)
	if t == nil || !f.carriesText(t) {
		f.use(source, value, shape.Use{})
		return
	}
	if source == nil {
		source = container
		value = f.orType(value, t)
	} else {
		value = f.element(source, f.orTypeOf(value, source))
		if value.Kind == shape.KindOperand && !isBytes(t) {
			value.Operand.Key, _ = keyValue.Constant()
			value.Operand.Under = keyValue
		}
	}
	if known.Is(t, "net/url", "Values") {
		f.use(source, value, shape.Use{Sink: shape.Value, Node: source})
	} else if s := f.place(container, false); s == nil || s.parent != nil || s.pos < f.fn.body.Pos() || !isSlice(t) {
		name, _ := keyValue.Constant()
		f.use(source, value, shape.Use{Key: name})
	}
	if loop := f.elementOf(target); loop != nil && isBytes(t) {
		f.set(loop.element, shape.Presume(shape.ChosenBytes)) // code that goes through the bytes to replace some is presumed to choose them
	} else if loop != nil {
		f.set(loop.element, value)
	}
	f.grow(container, old, value)
}

// grow adds an element to a container that held old.
func (f *frame) grow(container ast.Expr, old, element *shape.Shape) {
	if m := f.memberOf(container); m != nil && m.cell != nil && m.accepts(f) {
		f.deposit(m.cell, element)
	}
	if old != nil {
		f.set(f.place(container, true), shape.Either(shape.Element(old), element))
	}
}

// zero gives a variable its type's zero value.
func (f *frame) zero(v *types.Var) {
	if value := f.zeroOf(v.Type()); value != nil {
		f.set(f.variable(v), value)
	} else if s := f.slots[v]; s != nil {
		f.forgetFields(s)
	}
}
