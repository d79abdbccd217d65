// Package shape describes strings as constant text and holes, however they were put together.
//
// Shapes share their parts, so one is never changed once another holds it. The shape of a slice or map is that of its elements.
package shape

import (
	"slices"
	"strings"
)

// Kind tells what a Shape is.
type Kind uint8

const (
	KindText    Kind = iota // Text, spelled at Literal
	KindHole                // a value known by its content alone
	KindConcat              // Parts in order
	KindChoice              // one of Parts
	KindList                // a slice whose elements are exactly Parts
	KindJoin                // the elements of Parts[0] with Parts[1] between them
	KindMap                 // Parts[0] after Transform
	KindFill                // Parts[0] with the placeholder Parts[1] replaced by Parts[2]
	KindPrintf              // the format Parts[0], which is not known yet, with the other Parts as its arguments
	KindOperand             // Parts[0], named in the source by Operand
	KindParam               // a parameter, to be replaced by an argument; else what Cell holds
	KindRef                 // what Cell holds
)

// A Shape is a string, or a slice of strings, as far as it is known.
type Shape struct {
	Kind      Kind
	has       flags
	Text      string
	Parts     []*Shape
	Literal   *Literal
	Operand   *Operand
	Transform *Transform
	Cell      *Cell
	profile   *Profile
}

// flags record what occurs anywhere inside a shape.
type flags uint8

const (
	hasOwnParam flags = 1 << iota // of a declared function
	hasClosureParam
	hasRef
	hasImported // an operand of another package, which has no place yet
	suggestive

	hasParam = hasOwnParam | hasClosureParam
)

// Shapes that are the same wherever they occur.
var (
	Empty    = Shared("")
	Nothing  = &Shape{Kind: KindList, profile: emptyProfile}
	Anything = Hole(Content{Bytes: AllBytes, Traits: TraitsOf(Unconstrained)})
	Number   = Hole(Content{Bytes: Digits.With("-.")})
	Word     = Hole(Content{Bytes: Alphanumeric.With("-._")})
)

// Text returns constant text. The literal is nil for text that this package does not spell.
func Text(text string, at *Literal) *Shape {
	s := &Shape{Kind: KindText, Text: text, Literal: at}
	if Suggestive(text) {
		s.has = suggestive
	}
	return s
}

// Hole returns a value with the given content.
func Hole(c Content) *Shape {
	s := &Shape{Kind: KindHole, profile: &Profile{Content: c, Dynamic: true}}
	if c.Is(Escaped|PlusForSpace, AddsQuery|AddsFragment) {
		s.has = suggestive
	}
	return s
}

// Concat returns the parts in order.
func Concat(parts ...*Shape) *Shape {
	if len(parts) == 1 {
		return parts[0]
	}
	return node(KindConcat, parts...)
}

// Either returns a value that is a or b. A nil shape is no value.
func Either(a, b *Shape) *Shape {
	switch {
	case a == nil || a == Nothing && b != nil:
		return b
	case b == nil || b == Nothing || a == b || a.Kind == KindChoice && len(a.Parts) == 2 && (a.Parts[0] == b || a.Parts[1] == b):
		return a
	}
	return node(KindChoice, a, b)
}

// List returns a slice of exactly these elements.
func List(elements ...*Shape) *Shape { return node(KindList, elements...) }

// Element returns any one element of a slice.
func Element(list *Shape) *Shape {
	if list == nil || list.Kind != KindList {
		return list
	}
	return node(KindChoice, list.Parts...)
}

// Join returns the elements of list with sep between them.
func Join(list, sep *Shape) *Shape { return node(KindJoin, list, sep) }

// Map returns s after the transform.
func Map(s *Shape, t *Transform) *Shape {
	m := wrap(KindMap, s)
	if m.Transform = t; t.Escapes() {
		m.has |= suggestive
	}
	return m
}

// Named returns s as an operand in the source.
func Named(s *Shape, op *Operand) *Shape {
	n := wrap(KindOperand, s)
	n.Operand = op
	return n
}

// wrap is node for one part, in one allocation.
func wrap(kind Kind, part *Shape) *Shape {
	both := &struct {
		Shape
		parts [1]*Shape
	}{Shape{Kind: kind, has: part.has}, [1]*Shape{part}}
	both.Parts = both.parts[:]
	return &both.Shape
}

func node(kind Kind, parts ...*Shape) *Shape {
	s := &Shape{Kind: kind, Parts: parts}
	for _, part := range parts {
		s.has |= part.has
	}
	return s
}

// HasParam reports whether the shape depends on a parameter.
func (s *Shape) HasParam() bool { return s.has&hasParam != 0 }

// DependsOn reports whether the shape may depend on a parameter of fn.
func (s *Shape) DependsOn(fn *Func) bool { return s.has&paramFlag(fn) != 0 }

func paramFlag(fn *Func) flags {
	if fn.Closure {
		return hasClosureParam
	}
	return hasOwnParam
}

// HasCell reports whether the shape depends on a parameter, a field or a package variable.
func (s *Shape) HasCell() bool { return s.has&(hasParam|hasRef) != 0 }

// Suggestive reports whether the shape itself holds text or an escaper that suggests a URL.
func (s *Shape) Suggestive() bool { return s.has&suggestive != 0 }

// MayBeURL reports whether the shape could turn out to hold URL syntax.
func (s *Shape) MayBeURL() bool {
	return s.has&^hasRef != 0 || s.has != 0 && len(s.Parts) > 0
}

// Bare returns the shape without the operands that name it.
func (s *Shape) Bare() *Shape {
	for s.Kind == KindOperand {
		s = s.Parts[0]
	}
	return s
}

// Param returns the parameter that the shape is, or nil.
func (s *Shape) Param() *Cell {
	if s = s.Bare(); s.Kind == KindParam {
		return s.Cell
	}
	return nil
}

// IsStored reports whether the shape is what a field or a package variable holds.
func (s *Shape) IsStored() bool { return s.Bare().Kind == KindRef }

// Constant returns the shape's text if it is one known string.
func (s *Shape) Constant() (string, bool) {
	if s == nil {
		return "", false
	}
	if s.Kind == KindText {
		return s.Text, true
	}
	var text strings.Builder
	budget := Budget
	var write func(*Shape) bool
	write = func(s *Shape) bool {
		if budget--; s == nil || budget < 0 {
			return false
		}
		switch s = s.Bare(); s.Kind {
		case KindText:
			text.WriteString(s.Text)
			return true
		case KindRef:
			return write(s.Cell.Fixed())
		case KindConcat:
			for _, part := range s.Parts {
				if !write(part) {
					return false
				}
			}
			return true
		}
		return false
	}
	ok := write(s)
	return text.String(), ok
}

// AlwaysStarts reports whether the first piece of the shape passes a test, on every path through the code.
func (s *Shape) AlwaysStarts(test func(piece *Shape) bool) bool {
	budget := Budget
	var fails func(*Shape) bool
	fails = func(s *Shape) bool {
		switch budget--; {
		case budget < 0:
			return true
		case s.Kind == KindRef:
			return fails(s.Cell.Value())
		case s.Kind == KindChoice:
			return slices.ContainsFunc(s.Parts, fails)
		case s.Kind == KindConcat && len(s.Parts) > 0, s.Kind == KindOperand, s.Kind == KindMap && s.Transparent():
			return fails(s.Parts[0])
		}
		return !test(s)
	}
	return !fails(s)
}

// Visit calls f on each shape in s that is not in seen, and adds it there.
// It looks inside a shape, or what a field holds, only if f returns true.
func (s *Shape) Visit(seen map[*Shape]bool, f func(*Shape) bool) {
	if seen[s] {
		return
	}
	seen[s] = true
	if !f(s) {
		return
	}
	if s.Kind == KindRef {
		s.Cell.Value().Visit(seen, f)
	}
	for _, part := range s.Parts {
		part.Visit(seen, f)
	}
}
