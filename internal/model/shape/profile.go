package shape

import "strings"

// A Mark is a piece of URL syntax in constant text.
type Mark uint8

const (
	Scheme    Mark = 1 << iota // "://"
	QueryPair                  // "?key="
	LaterPair                  // "&key="
)

// A Profile sums a shape up.
type Profile struct {
	Content
	Literal   Set // the bytes of its constant text
	Marks     Mark
	Dynamic   bool // it has a hole
	Composite bool // it is put together from several pieces
}

var emptyProfile = &Profile{}

// Profile returns the shape's profile. It reads cells, so every store must have been made.
func (s *Shape) Profile() *Profile {
	if s.profile == nil {
		if len(s.Parts) == 0 && s.Cell == nil && s.Text == "" {
			return emptyProfile
		}
		s.profile = emptyProfile // ends cycles through cells
		s.profile = s.measure()
	}
	return s.profile
}

func (s *Shape) measure() *Profile {
	switch s.Kind {
	case KindText:
		return textProfile(s.Text)
	case KindParam, KindRef:
		if s.Cell.Format {
			return Fit.profile // judged at each call
		}
		return s.Cell.Value().Profile()
	case KindOperand:
		return s.Parts[0].Profile()
	case KindMap:
		in := s.Parts[0].Profile()
		out := Profile{Dynamic: true}
		if s.Transparent() {
			out = *in
		}
		out.Content = s.Transform.Apply(in.Content)
		return &out
	case KindFill:
		out := s.Parts[0].Profile().union(s.Parts[2].Profile())
		out.Composite = true
		return &out
	}
	var out Profile
	pieces := 0
	for _, part := range s.Parts {
		p := part.Profile()
		out = out.union(p)
		if p != emptyProfile {
			pieces++
		}
	}
	if s.Kind == KindJoin || s.Kind == KindConcat && pieces > 1 {
		out.Composite = true
		if out.Literal.Has('=') { // a key may be a hole
			if out.Literal.Has('&') && !out.Literal.Has(' ') {
				out.Marks |= LaterPair
			}
		}
	}
	return &out
}

func (p Profile) union(q *Profile) Profile {
	return Profile{p.Content.Union(q.Content), p.Literal.Union(q.Literal), p.Marks | q.Marks, p.Dynamic || q.Dynamic, p.Composite || q.Composite}
}

func textProfile(text string) *Profile {
	p := &Profile{Literal: SetOf(text)}
	p.Bytes = p.Literal
	if p.Literal.Has('%') && BadEscape(text) < 0 {
		p.Bytes, p.Traits = p.Bytes.Minus(SetOf("%")), Spelled
	}
	if p.Literal.Has('+') && len(LiteralPluses(text)) == 0 && !p.Literal.Has(' ') {
		p.Bytes, p.Traits = p.Bytes.Minus(SetOf("+")), Spelled
	}
	if p.Literal.Has(':') && strings.Contains(text, "://") {
		p.Marks |= Scheme
	}
	if p.Literal.Has('=') {
		for i := range len(text) {
			if c := text[i]; c == '?' && StartsPair(text[i+1:]) {
				p.Marks |= QueryPair
			} else if c == '&' && StartsPair(text[i+1:]) {
				p.Marks |= LaterPair
			}
		}
	}
	return p
}

// Escaper returns the shape that last escaped s as a whole, or nil.
func (s *Shape) Escaper() *Shape {
	for range Budget {
		switch {
		case s.Kind == KindMap && s.Transform.Escapes():
			return s
		case s.Kind == KindOperand, s.Kind == KindChoice && len(s.Parts) == 1, s.Kind == KindMap && s.Transform.Vouches:
			s = s.Parts[0]
		case s.Kind == KindRef:
			s = s.Cell.Value()
		default:
			return nil
		}
	}
	return nil
}

// Transparent reports whether a KindMap leaves the text inside it in view.
func (s *Shape) Transparent() bool {
	t := s.Transform
	return t.InPlace && (!t.Vouches || !s.Parts[0].Profile().Is(Unknown) || s.Parts[0].Profile().Literal.Has('='))
}
