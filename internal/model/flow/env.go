package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// A frame is one function being interpreted. It evaluates expressions, and a [walker] runs the statements around them.
type frame struct {
	*Program
	*env
	fn       *function
	outer    *frame                // of the function around a closure
	bodies   []shape.Use           // request bodies, whose kind is known at the end
	returned map[*shape.Shape]bool // the URL text that callees have returned
	onlyRead ast.Expr              // the last receiver of a method that changes nothing

	knownRoutes []route // nil until they are asked for

	// Where the statement stands.
	dead       bool          // it cannot be reached
	guards     int           // branches around it
	conditions []*ast.IfStmt // those that are ifs
	targets    []*target
	loops      int  // loops around it
	constant   bool // in a constant declaration

	// What the function has done before it.
	lastCall    forwarding
	check       *check // the last one, until an if has used it
	escapesText bool   // called an escaper
	parses      bool   // parsed something as a URL
	testsScheme bool   // compared something with a scheme
}

// An env holds the values of local variables, and the changes that a branch must undo.
type env struct {
	slots map[*types.Var]*slot
	undo  []change
	arms  int // the number of branches that have ended

	hasFields bool // some slot is a field
}

// A slot is a local variable, or a field reached from one.
type slot struct {
	v        *types.Var
	value    *shape.Shape // nil if this function has not set it
	narrowed *shape.Shape // the last value that a condition, and no statement, gave it
	parent   *slot
	fields   []*slot
	pos      token.Pos // where the variable is declared
	shared   bool      // it has been changed in a way that its caller sees
	unread   bool      // nothing has looked at it since it was set
	arm      int       // the last branch, by number, that recorded it
}

type change struct {
	slot *slot
	old  *shape.Shape
}

func (e *env) variable(v *types.Var) *slot {
	s := e.slots[v]
	if s == nil {
		if e.slots == nil {
			e.slots = map[*types.Var]*slot{}
		}
		s = &slot{v: v, pos: v.Pos()}
		e.slots[v] = s
	}
	return s
}

// field returns the slot of a field, or nil if it has none yet.
func (s *slot) field(name string) *slot {
	if s != nil {
		for _, field := range s.fields {
			if field.v.Name() == name {
				return field
			}
		}
	}
	return nil
}

func (s *slot) get() *shape.Shape {
	if s == nil {
		return nil
	}
	return s.value
}

func (s *slot) makeField(v *types.Var) *slot {
	field := s.field(v.Name())
	if field == nil && s != nil {
		field = &slot{v: v, parent: s, pos: s.pos}
		s.fields = append(s.fields, field)
	}
	return field
}

func (e *env) set(s *slot, value *shape.Shape) {
	if s != nil && s.value != value {
		e.undo = append(e.undo, change{s, s.value})
		s.value = value
		e.hasFields = e.hasFields || s.parent != nil
	}
}

// setThrough sets what a pointer points to, or all the elements of a slice.
func (e *env) setThrough(s *slot, value *shape.Shape) {
	if e.set(s, value); s != nil {
		s.shared = true
	}
}

// copyFields gives a struct variable what is known of the fields of another.
func (e *env) copyFields(to, from *slot) {
	for _, field := range from.fields {
		if field.value != nil {
			e.set(to.makeField(field.v), field.value)
		}
	}
}

// forgetFields drops what is known of a struct's fields.
func (e *env) forgetFields(s *slot) {
	if s != nil {
		for _, field := range s.fields {
			e.set(field, nil)
			e.forgetFields(field)
		}
	}
}

// doubtFields drops what unknown code may have changed. A field that is escaped or validated is presumed to stay fit for a URL.
func (e *env) doubtFields(s *slot) {
	for _, field := range s.fields {
		if field.value.IsEscape() || isValidated(field.value) {
			e.set(field, shape.Presume(shape.StaysFit))
		} else {
			e.set(field, nil)
		}
		e.doubtFields(field)
	}
}

func isValidated(s *shape.Shape) bool {
	return s != nil && s.Kind == shape.KindHole && s.Profile().Bytes == shape.Alphanumeric
}

// place returns the slot that an expression names, looking through pointers, or nil.
func (f *frame) place(e ast.Expr, create bool) *slot {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.place(e.X, create)
	case *ast.StarExpr:
		return f.place(e.X, create)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return f.place(e.X, create)
		}
	case *ast.Ident:
		if !create && len(f.slots) == 0 {
			return nil
		}
		v, _ := f.info.Uses[e].(*types.Var)
		if v == nil {
			v, _ = f.info.Defs[e].(*types.Var)
		}
		if create && v != nil && refs.IsLocal(v) {
			return f.variable(v)
		}
		return f.slots[v]
	case *ast.SelectorExpr:
		parent := f.place(e.X, create)
		if !create || parent == nil {
			return parent.field(e.Sel.Name)
		}
		if v, ok := f.info.Uses[e.Sel].(*types.Var); ok {
			return parent.makeField(v)
		}
	}
	return nil
}

// current returns what a slot holds, falling back on its field's cell or its type.
func (f *frame) current(s *slot, value *shape.Shape) *shape.Shape {
	if value == nil && s.parent != nil {
		value = f.member(s.v, s.parent.v.Type()).read(f, s.parent.value)
	}
	return f.orType(value, s.v.Type())
}
