package parts

import (
	"github.com/urllint/urllint/internal/model/shape"
)

// Hole stands for a value in Next.First.
const Hole = 1

// Next is what follows a position. The zero Next is the end of the string.
type Next struct {
	First      byte   // the next byte, or Hole
	Stop       byte   // the next delimiter in constant text
	Question   bool   // on some path through the code, First is '?'
	Ampersand  bool   // or '&'
	Query      bool   // it is an encoded query, directly after constant text in one expression
	Empty      bool   // it is a value that this call leaves empty, as nil or ""
	at         atSign // what follows Stop, if that is '@'
	afterHoles byte   // the first byte of constant text, if First is Hole
}

var stops = shape.SetOf("@/?#=& \t\r\n\"<>")

// then returns what follows when n is followed by m.
func (n Next) then(m Next) Next {
	if n.First == 0 {
		return m
	}
	if n.First == Hole && n.afterHoles == 0 {
		if n.afterHoles = m.First; m.First == Hole {
			n.afterHoles = m.afterHoles
		}
	}
	if n.Stop == 0 {
		n.Stop, n.at = m.Stop, m.at
	} else {
		n.at = n.at.before(m)
	}
	return n
}

// start returns how a shape starts.
func (w *walker) start(s *shape.Shape) Next {
	if s.Kind == shape.KindText {
		return textStart(s.Text)
	}
	s = s.Bare()
	n, ok := w.starts[s]
	if ok {
		return n
	}
	w.starts[s] = Next{First: Hole}
	switch {
	case s.Kind == shape.KindText:
		n = textStart(s.Text)
	case s.Kind == shape.KindConcat, s.Kind == shape.KindJoin:
		for _, part := range s.Parts {
			if n = n.then(w.start(part)); n.Stop != 0 && n.at != atEnd && n.at != atValue {
				break
			}
		}
	case s.Kind == shape.KindChoice, s.Kind == shape.KindList:
		for _, part := range s.Parts {
			n = n.or(w.start(part))
		}
	case s.Kind == shape.KindRef:
		n = w.start(s.Cell.Value())
	case s.Kind == shape.KindMap && s.Transparent():
		n = w.start(s.Parts[0])
	default:
		n.First = Hole
	}
	w.starts[s] = n
	return n
}

// isQuery reports whether an operand is certain to be an encoded query, with no separator before it.
func isQuery(s *shape.Shape) bool {
	value, p := s.Bare(), s.Profile()
	whole := value.IsEscape() || value.Kind == shape.KindHole && p.Bytes.Has('=') && !p.Is(shape.Escaped)
	return whole && p.Is(shape.WholeQuery) && !p.Is(shape.Unconstrained, shape.WholeURL)
}

// isEmpty reports whether a value is nil or "", be it escaped.
func isEmpty(s *shape.Shape) bool {
	for s.Kind == shape.KindOperand || s.Kind == shape.KindMap {
		s = s.Parts[0]
	}
	return s == shape.Nothing || s.Kind == shape.KindText && s.Text == ""
}

// StartsWith reports whether a shape starts with the constant byte b.
func StartsWith(s *shape.Shape, b byte) bool {
	w := walker{starts: map[*shape.Shape]Next{}}
	return w.start(s).First == b
}

// or returns what follows when either n or m does.
func (n Next) or(m Next) Next {
	if n.First == 0 || n.Stop == 0 && m.Stop != 0 {
		n, m = m, n
	}
	n.Question, n.Ampersand = n.Question || m.Question, n.Ampersand || m.Ampersand
	return n
}

func textStart(text string) (n Next) {
	if text == "" {
		return n
	}
	n.First, n.Question, n.Ampersand = text[0], text[0] == '?', text[0] == '&'
	for i := range len(text) {
		if stops.Has(text[i]) {
			n.Stop, n.at = text[i], readAtSign(text[i:])
			break
		}
	}
	return n
}
