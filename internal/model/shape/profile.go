package shape

import "strings"

// A Mark is a piece of URL syntax in constant text.
type Mark uint8

const (
	Scheme    Mark = 1 << iota // "://"
	QueryPair                  // "?key="
	Command                    // "&&"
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

// SpellsURL reports whether the constant text has a scheme or starts a query.
func (p *Profile) SpellsURL() bool { return p.Marks&(Scheme|QueryPair) != 0 }

var emptyProfile = &Profile{}

// Profile returns the shape's profile. It reads cells, so every store must have been made.
func (s *Shape) Profile() *Profile {
	if s.profile == nil {
		var m measurer
		m.profile(s)
		// Cells that feed each other have seen only part of each other so far.
		for round := 0; m.cyclic && round < 2; round++ {
			for _, s := range m.order {
				s.profile = m.measure(s)
			}
		}
	}
	return s.profile
}

// Shared returns constant text that all goroutines may use.
func Shared(text string) *Shape {
	s := Text(text, nil)
	s.profile = textProfile(text)
	return s
}

type measurer struct {
	order  []*Shape // those finished since a cycle was met, each after its parts
	cyclic bool
}

var pending = &Profile{}

func (m *measurer) profile(s *Shape) *Profile {
	switch s.profile {
	case pending:
		m.cyclic = true
	case nil:
		s.profile = pending
		if s.profile = m.measure(s); m.cyclic {
			m.order = append(m.order, s)
		}
	}
	return s.profile
}

func (m *measurer) measure(s *Shape) *Profile {
	switch s.Kind {
	case KindText:
		return textProfile(s.Text)
	case KindParam, KindRef:
		return s.Cell.measure(m)
	case KindOperand:
		return m.known(s.Parts[0])
	case KindMap:
		in := m.known(s.Parts[0])
		out := Profile{Dynamic: true}
		if s.Transparent() {
			out = *in
		}
		out.Content = s.Transform.Apply(in.Content)
		if !s.Transform.InPlace && !s.Transform.Escapes() && in.Literal.Has('?') {
			out.Encoding &^= PlusForSpace // a piece of a URL need not be of its query
		}
		return &out
	case KindPrintf:
		format := m.known(s.Parts[0]).Content
		format.Presumed |= UnknownFormat
		return &Profile{Content: format, Dynamic: true}
	case KindFill:
		out := m.known(s.Parts[0]).union(m.known(s.Parts[2]))
		out.Composite = true
		return &out
	}
	var out Profile
	pieces := 0
	for _, part := range s.Parts {
		if p := m.known(part); p != emptyProfile {
			out, pieces = out.union(p), pieces+1
		}
	}
	if pieces == 0 {
		return emptyProfile
	}
	if s.Kind == KindJoin || s.Kind == KindConcat && pieces > 1 {
		out.Composite = true
		if out.Literal.Has('=') && out.Literal.Has('&') && !out.Literal.Has(' ') { // a key may be a hole
			out.Marks |= LaterPair
		}
	}
	return &out
}

// known returns as much of a profile as is known yet.
func (m *measurer) known(s *Shape) *Profile {
	if p := m.profile(s); p != pending {
		return p
	}
	return emptyProfile
}

func (p Profile) union(q *Profile) Profile {
	return Profile{p.Union(q.Content), p.Literal.Union(q.Literal), p.Marks | q.Marks, p.Dynamic || q.Dynamic, p.Composite || q.Composite}
}

func textProfile(text string) *Profile {
	if text == "" {
		return emptyProfile
	}
	p := &Profile{Literal: SetOf(text)}
	p.Bytes = p.Literal
	if p.Literal.Has('%') && BadEscape(text) < 0 {
		p.Bytes, p.Encoding = p.Bytes.Minus(SetOf("%")), Spelled
	}
	if p.Literal.Has('+') && len(LiteralPluses(text)) == 0 && !p.Literal.Has(' ') {
		p.Bytes, p.Encoding = p.Bytes.Minus(SetOf("+")), Spelled
	}
	if p.Literal.Has(':') && strings.Contains(text, "://") {
		p.Marks |= Scheme
	}
	if p.Literal.Has('&') && strings.Contains(text, "&&") {
		p.Marks |= Command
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

// IsEscape reports whether s itself is the result of an escaper. A nil shape is not.
func (s *Shape) IsEscape() bool { return s != nil && s.Kind == KindMap && s.Transform.Escapes() }

// Escaper returns the shape that last escaped s as a whole, or nil.
func (s *Shape) Escaper() *Shape {
	for range Budget {
		switch {
		case s.IsEscape():
			return s
		case s.Kind == KindOperand, s.Kind == KindChoice && len(s.Parts) == 1, s.Kind == KindMap && s.Transform.Presumes != 0:
			s = s.Parts[0]
		case s.Kind == KindRef:
			s = s.Cell.Value()
		default:
			return nil
		}
	}
	return nil
}

// Input returns what a KindMap transforms.
func (s *Shape) Input() *Shape { return s.Parts[0] }

// Decoder returns the shape that has just decoded s as a whole, or nil.
func (s *Shape) Decoder() *Shape {
	if s = s.Bare(); s.Kind == KindMap && s.Transform.Sets.Is(Decoded) {
		return s
	}
	return nil
}

// Separator returns the constant text between the elements that s is joined from, or "".
func (s *Shape) Separator() (text string) {
	if s = s.Bare(); s.Kind == KindJoin {
		text, _ = s.Parts[1].Constant()
	}
	return text
}

// Transparent reports whether a KindMap leaves the text inside it in view.
func (s *Shape) Transparent() bool {
	t := s.Transform
	return t.InPlace && (t.Presumes == 0 || !s.Parts[0].Profile().Is(Unconstrained) || s.Parts[0].Profile().Literal.Has('='))
}
