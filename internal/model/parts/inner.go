package parts

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// JoinedBase returns the first element of the path.Join that makes the string of a use, or nil.
// The use of that spot is the join.
func JoinedBase(u *shape.Use) *Spot {
	joined := u.Shape.Bare()
	if joined.Kind != shape.KindMap || joined.Parts[0].Kind != shape.KindJoin || joined.Transform.Call == nil {
		return nil
	}
	elements := joined.Parts[0].Parts[0]
	if elements.Kind != shape.KindList || len(elements.Parts) == 0 {
		return nil
	}
	return innerSpot(elements.Parts[0], &shape.Use{Node: joined.Transform.Call})
}

// EncodedPart returns the spot of the encoded text in the string of a use, or nil if it has none.
// That is an operand of the string's own expression, or else the whole.
func EncodedPart(u *shape.Use) *Spot {
	s := WholeSpot(u)
	if s == nil || !holdsEscapes(s.Value) {
		return nil
	}
	for _, piece := range s.Value.Parts {
		if piece.Kind == shape.KindOperand && piece.Operand.Site.Expr == ast.Unparen(s.Operand.Expr) && holdsEscapes(piece) {
			return innerSpot(piece, u)
		}
	}
	return s
}

func innerSpot(operand *shape.Shape, u *shape.Use) *Spot {
	if operand.Kind != shape.KindOperand {
		return nil
	}
	return &Spot{Operand: operand.Operand, Value: operand.Parts[0], Content: operand.Profile().Content, Use: u}
}

// holdsEscapes reports whether this function, or one that it calls, puts encoded text into a value.
func holdsEscapes(value *shape.Shape) (found bool) {
	budget := shape.Budget
	value.Visit(map[*shape.Shape]bool{}, func(s *shape.Shape) bool {
		if p := s.Profile(); s.Kind == shape.KindHole || s.IsEscape() {
			found = found || p.Is(shape.Escaped, shape.WholeQuery) || p.Is(shape.WholeURL) && p.Bytes.Has('%')
		}
		budget--
		return budget > 0 && s.Cell == nil && (s.Kind != shape.KindMap || s.Transform.Keeps.Has('%'))
	})
	return found
}

// ByHand reports whether the value is concatenated or formatted, in an expression that does not use the builder's escapers.
func (s *Spot) ByHand() bool {
	usesBuilder := func(piece *shape.Shape) bool { return strings.HasSuffix(piece.Profile().Source, ".Escape") }
	return s.Operand.Role == shape.Piece && !s.Operand.Site.Escapes && !slices.ContainsFunc(s.Operand.Site.Pieces, usesBuilder)
}
