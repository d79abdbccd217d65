package parts

import (
	"go/ast"

	"github.com/urllint/urllint/internal/model/shape"
)

// InFormat reports whether a '%' in an operand reaches a printf format.
func (l *Layout) InFormat(e ast.Expr) bool {
	if l.inFormat == nil {
		l.inFormat = map[ast.Expr]bool{}
		seen := map[*shape.Shape]bool{}
		for i := range l.uses {
			if u := &l.uses[i]; u.Sink == shape.Format {
				u.Shape.Visit(seen, l.markInFormat)
			}
		}
	}
	return l.inFormat[e]
}

func (l *Layout) markInFormat(s *shape.Shape) bool {
	if s.Operand != nil {
		l.inFormat[s.Operand.Expr] = true
	}
	return s.Kind != shape.KindMap || s.Transform.Keeps.Has('%')
}
