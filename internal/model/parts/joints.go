package parts

import (
	"go/ast"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// TextBefore returns the constant text that other code puts directly before a run, wherever it puts anything there.
// It returns "" unless the run starts its literal and that text is always the same.
func (l *Layout) TextBefore(r *Run) string {
	if r.From != 0 {
		return ""
	}
	if l.joints == nil {
		l.joints = map[*shape.Shape]string{}
		seen := map[*shape.Shape]bool{}
		for _, u := range l.uses {
			if u.Func.Test {
				continue
			}
			u.Shape.Visit(seen, func(s *shape.Shape) bool {
				for i := 1; s.Kind == shape.KindConcat && i < len(s.Parts); i++ {
					budget := maxSteps
					l.join(s.Parts[:i], s.Parts[i], &budget)
				}
				return true
			})
		}
	}
	return l.joints[r.Shape]
}

// join notes the pieces that precede each text with which a shape can start.
func (l *Layout) join(before []*shape.Shape, s *shape.Shape, budget *int) {
	if *budget--; *budget < 0 || s == nil {
		return
	}
	switch s.Kind {
	case shape.KindText:
		text := tail(before)
		if earlier, seen := l.joints[s]; seen && earlier != text {
			text = ""
		}
		l.joints[s] = text
	case shape.KindOperand, shape.KindConcat:
		if len(s.Parts) > 0 {
			l.join(before, s.Parts[0], budget)
		}
	case shape.KindRef:
		l.join(before, s.Cell.Fixed(), budget)
	default: // code that chooses or trims may well mend the joint
		for _, part := range s.Parts {
			l.join(nil, part, budget)
		}
	}
}

// GetsOnlySlash reports whether the string of a use is the value and then "/", as where a folder is redirected to.
func (s *Spot) GetsOnlySlash() bool {
	whole := s.Use.Shape.Bare()
	return whole.Kind == shape.KindConcat && len(whole.Parts) == 2 && whole.Parts[0].Operand == s.Operand && whole.Parts[1].Text == "/"
}

// SourceNames returns the names of the arguments, and of the parameter or field, that a value is taken from unchanged.
func (s *Spot) SourceNames() (names []string) {
	value := s.Value
	for ; value.Operand != nil; value = value.Parts[0] {
		names = append(names, value.Operand.Name)
	}
	switch cell := value.Cell; {
	case cell == nil:
	case cell.Var != nil:
		names = append(names, cell.Var.Name())
	case cell.Object != nil:
		names = append(names, cell.Object.Name())
	}
	return names
}

// QueryLiteral returns the literal of this package that starts the query of a value, or nil.
func (s *Spot) QueryLiteral() (lit *ast.BasicLit) {
	budget := shape.Budget
	s.Value.Visit(map[*shape.Shape]bool{}, func(text *shape.Shape) bool {
		if budget--; lit == nil && text.Literal != nil && text.Literal.Func == s.Func() && strings.Contains(text.Text, "?") {
			lit = text.Literal.Lit
		}
		return budget > 0
	})
	return lit
}

// EscapersLeave reports whether some part of a value is escaped in a way that lets a byte through.
func (s *Spot) EscapersLeave(b byte) (left bool) {
	budget := shape.Budget
	s.Value.Visit(map[*shape.Shape]bool{}, func(part *shape.Shape) bool {
		budget--
		left = left || part.IsEscape() && part.Profile().Bytes.Has(b)
		return budget > 0 && (part.Kind != shape.KindMap || part.Transform.Keeps.Has(b))
	})
	return left
}

// HasPairsByHand reports whether a value is "key=value&key=value" with a string of unknown content in it.
func (s *Spot) HasPairsByHand() bool {
	p := s.Value.Profile()
	return p.Composite && p.Literal.Has('=') && p.Literal.Has('&') && !p.Literal.Has(' ') && p.Is(shape.Unconstrained) && p.Bytes.Has('&') &&
		!p.Is(shape.Escaped|shape.PassedEscaped, shape.WholeURL|shape.WholeQuery, shape.PresumedFit)
}

// FirstSegment returns the constant segment with which a reference starts, or "", and whether a '/' comes before it.
func FirstSegment(u *shape.Use) (segment string, rooted bool) {
	if u.Sink != shape.Reference || u.Field != shape.OtherField || u.Func.Test {
		return "", false
	}
	s := u.Shape
	for steps := 0; steps < maxSteps && (s.Kind == shape.KindOperand || s.Kind == shape.KindConcat && len(s.Parts) > 0); steps++ {
		s = s.Parts[0]
	}
	path, rooted := strings.CutPrefix(s.Text, "/")
	segment, _, _ = strings.Cut(path, "/")
	return segment, rooted
}
