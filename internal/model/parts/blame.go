package parts

import (
	"iter"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// blame returns the operand that answers for a value. That is the outermost one, unless the fault lies with a caller:
// one that chose an escaper, or passes a decoded path, or passes raw text where others pass it escaped, or is the only one in view.
func blame(s *shape.Shape, part Part) *shape.Shape {
	var paths shape.Provenance
	if part <= Path {
		paths = shape.RequestPath | shape.FilePath
	}
	blamed := s
	for inner, trimmed := range arguments(s) {
		if blamed.Operand.Role == shape.Reported {
			break
		}
		cell := inner.Operand.Cell
		mixed := cell != nil && cell.Owner == blamed.Operand.Site.Func && cell.Closed() && cell.Value().Profile().Is(shape.PassedEscaped)
		encoded := inner.Profile().Is(shape.Escaped|shape.PlusForSpace, shape.OSSeparated)
		if (mixed || encoded) && !trimmed || blamed.Operand.Role == shape.Remote || inner.Profile().Is(paths) {
			blamed = inner
		}
	}
	return blamed
}

// arguments yields the arguments that a value has been passed as, outermost first, and whether it was trimmed since.
func arguments(s *shape.Shape) iter.Seq2[*shape.Shape, bool] {
	return func(yield func(*shape.Shape, bool) bool) {
		trimmed := false
		for s = s.Parts[0]; s.Kind == shape.KindOperand || s.Kind == shape.KindMap && *s.Transform == known.Trim; s = s.Parts[0] {
			if s.Kind == shape.KindMap {
				trimmed = true
			} else if s.Operand.Role == shape.Argument && !yield(s, trimmed) {
				return
			}
		}
	}
}

// passed returns the parameters between a value and the argument that is blamed for it.
func passed(s, blamed *shape.Shape) (params []*shape.Cell) {
	if blamed == s {
		return nil
	}
	for inner := range arguments(s) {
		if params = append(params, inner.Operand.Cell); inner == blamed {
			break
		}
	}
	return params
}

// WholeSpot returns the spot of a use whose destination takes it as one value.
// It returns nil for constant text, and for a value that another package answers for.
func WholeSpot(u *shape.Use) *Spot {
	if u.Shape.Kind != shape.KindOperand {
		return nil
	}
	blamed := blame(u.Shape, Whole)
	if u.Node == nil {
		for inner, trimmed := range arguments(blamed) {
			if !trimmed {
				blamed = inner
			}
		}
	}
	if blamed.Operand.Role == shape.Reported {
		return nil
	}
	return &Spot{State: State{Part: Whole}, Operand: blamed.Operand, Value: blamed.Parts[0], Content: blamed.Profile().Content, Use: u, Through: passed(u.Shape, blamed)}
}
