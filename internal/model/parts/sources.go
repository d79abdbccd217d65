package parts

import (
	"go/ast"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// EscapesUnseenResult reports whether all that is escaped in a value was made by code that is out of sight or not
// understood, as in url.QueryEscape(slug.Make(title)). A parameter, a field and a piece of a request are not.
func (s *Spot) EscapesUnseenResult() bool {
	budget, unseen, seen := shape.Budget, false, false
	s.Value.Visit(map[*shape.Shape]bool{}, func(part *shape.Shape) bool {
		if budget--; !part.IsEscape() {
			return budget > 0
		}
		if isUnseenResult(part.Input()) && !readsMember(part.Transform.Arg) {
			unseen = true
		} else {
			seen = true
		}
		return false
	})
	return unseen && !seen
}

func isUnseenResult(s *shape.Shape) bool {
	for ; s.Kind == shape.KindOperand; s = s.Parts[0] {
		if readsMember(s.Operand.Expr) {
			return false
		}
	}
	return s.Kind == shape.KindHole && s.Profile().Content == shape.Anything.Profile().Content
}

// readsMember reports whether an expression takes text as it is kept: file.Name, names[i] or file.Name().
func readsMember(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr, *ast.IndexExpr:
		return true
	case *ast.CallExpr:
		return len(e.Args) == 0
	}
	return false
}

// IsGivenOnlyWords reports whether a value is a parameter to which the package passes constants such as "main" and nothing else.
func (s *Spot) IsGivenOnlyWords() bool {
	param := s.Value.Param()
	if param == nil || len(param.Stores()) == 0 {
		return false
	}
	return !slices.ContainsFunc(param.Stores(), func(arg *shape.Shape) bool {
		p := arg.Profile()
		return p.Dynamic || p.Literal == shape.Set{} || !p.Literal.Within(shape.Word.Profile().Bytes)
	})
}
