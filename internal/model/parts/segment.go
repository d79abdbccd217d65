package parts

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// maxSteps bounds how far a question about one value looks into its shape.
const maxSteps = 24

// TextBefore returns the constant text that directly precedes a value in its own expression.
func (s *Spot) TextBefore() string {
	return tail(s.Operand.Site.Pieces[:max(s.index(), 0)])
}

// index returns the position of a value among the pieces of its expression, or -1.
func (s *Spot) index() int {
	pieces := s.Operand.Site.Pieces
	return slices.IndexFunc(pieces[:min(len(pieces), shape.Budget)], func(piece *shape.Shape) bool { return piece.Operand == s.Operand })
}

// tail returns the constant text in which some pieces end on every path through the code, up to a line's worth.
func tail(pieces []*shape.Shape) (text string) {
	budget := maxSteps
	var constant func(...*shape.Shape) bool
	constant = func(pieces ...*shape.Shape) bool {
		for _, s := range slices.Backward(pieces) {
			switch budget--; {
			case s == nil || budget < 0 || len(text) >= maxLine || s.Kind == shape.KindText && s.Text == "":
				return false
			case s.Kind == shape.KindText:
				text = s.Text[max(len(s.Text)-maxLine, 0):] + text
			case s.Kind == shape.KindRef && constant(s.Cell.Fixed()):
			case (s.Kind == shape.KindOperand || s.Kind == shape.KindConcat) && constant(s.Parts...):
			default:
				return false
			}
		}
		return true
	}
	constant(pieces...)
	return text
}

// Collection returns the constant segment before a value, as "labels" in "/labels/" + name, or "".
func (s *Spot) Collection() string {
	path, ok := strings.CutSuffix(s.TextBefore(), "/")
	if word := path[strings.LastIndexByte(path, '/')+1:]; ok && word != "" && !isVersion(word) && !strings.ContainsAny(word, ".:") {
		return word
	}
	return ""
}

// Names returns what a value is called: in its place, and then as the argument or the operands that it is made of.
func (s *Spot) Names() []string {
	names := []string{s.Operand.Name}
	if s.Value.Operand != nil && s.Value.Operand.Role == shape.Argument && s.Collection() != "" {
		for value := s.Value; value.Operand != nil; value = value.Parts[0] {
			names = append(names, value.Operand.Name)
		}
	} else if value := s.Value.Bare(); value.Kind == shape.KindConcat && s.Operand.Name == "" {
		for _, piece := range value.Parts {
			if piece.Operand != nil && piece.Profile().Is(shape.Unconstrained) {
				names = append(names, piece.Operand.Name)
			}
		}
	}
	return names
}

// Owner returns the name of the struct whose field a value is, as "role" in role.Name, or "".
func (s *Spot) Owner() string {
	if field, ok := s.Operand.Expr.(*ast.SelectorExpr); ok {
		switch owner := field.X.(type) {
		case *ast.Ident:
			return owner.Name
		case *ast.SelectorExpr:
			return owner.Sel.Name
		}
	}
	return ""
}

// NameBefore returns the name of the value in the segment before, as "bucket" in bucket + "/" + key, or "".
func (s *Spot) NameBefore() string {
	pieces := s.Operand.Site.Pieces
	if i := s.index(); i >= 2 && pieces[i-1].Text == "/" && pieces[i-2].Operand != nil {
		return pieces[i-2].Operand.Name
	}
	return ""
}

// IsEscaped reports whether the value as a whole has been through an escaper, be it the project's own.
func (s *Spot) IsEscaped() bool {
	_, call := ast.Unparen(s.Operand.Expr).(*ast.CallExpr)
	if s.Content.Is(shape.Unconstrained, shape.WholeQuery|shape.WholeURL|shape.PathOnly) {
		return false
	}
	return s.Value.Escaper() != nil && s.Content.Is(shape.Escaped) || call && s.Content.Is(shape.EncodedByHand|shape.NamedEscaped)
}

// RawName returns the name of a value, or of the text that it is the escape of.
func (s *Spot) RawName() string {
	if !s.IsEscaped() {
		return s.Operand.Name
	}
	if call, ok := ast.Unparen(s.Operand.Expr).(*ast.CallExpr); ok && len(call.Args) > 0 {
		switch arg := call.Args[0].(type) {
		case *ast.Ident:
			return arg.Name
		case *ast.SelectorExpr:
			return arg.Sel.Name
		}
	}
	if escaper := s.Value.Escaper(); escaper != nil && escaper.Input().Operand != nil {
		return escaper.Input().Operand.Name
	}
	return ""
}

// Normalizer returns the function of this package that has made a value of an argument of any type, as parseID(id any)
// does, or nil. All values that it makes are of one kind, whatever they are called.
func (s *Spot) Normalizer() (normalizer *shape.Func) {
	budget := maxSteps
	s.Value.Visit(map[*shape.Shape]bool{}, func(value *shape.Shape) bool {
		if arg := value.Operand; arg != nil && arg.Cell != nil && normalizer == nil && types.IsInterface(arg.Cell.Var.Type()) {
			normalizer = arg.Cell.Owner
		}
		budget--
		return budget > 0 && (value.Kind == shape.KindOperand || value.Kind == shape.KindMap || value.Kind == shape.KindChoice)
	})
	return normalizer
}

// FillsAnyPlaceholder reports whether a value replaces a placeholder whose name is not constant:
//
//	strings.ReplaceAll(route, "{"+name+"}", value)
func (s *Spot) FillsAnyPlaceholder() (found bool) {
	if !s.Assumed {
		return false
	}
	budget := shape.Budget
	s.Use.Shape.Visit(map[*shape.Shape]bool{}, func(fill *shape.Shape) bool {
		budget--
		found = found || fill.Kind == shape.KindFill && fill.Parts[2].Operand == s.Operand && fill.Parts[1].Profile().Dynamic
		return budget > 0
	})
	return found
}

// JoinsSegments reports whether a value is a parameter's list of strings, which strings.Join puts slashes between.
func (s *Spot) JoinsSegments() bool {
	joined := s.Value.Bare()
	return s.Operand.Role == shape.Elements && joined.Param() != nil && s.Next.First == '/'
}

// OnlyPercentPasses reports whether net/url escapes what else is syntax in a value, as it does in JoinPath and RawPath.
// A client that fills a placeholder does not.
func (s *Spot) OnlyPercentPasses() bool {
	return s.Use.Sink == shape.PathElement && !strings.HasPrefix(s.Use.Key, "{")
}
