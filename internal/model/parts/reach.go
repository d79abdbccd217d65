package parts

import (
	"go/ast"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/shape"
)

// Verbatim reports whether an operand or literal also reaches something that is not a URL.
func (l *Layout) Verbatim(e ast.Expr) bool {
	if l.verbatim == nil {
		l.verbatim = l.reached(isVerbatim, func(t *shape.Transform) bool { return !t.Escapes() })
	}
	return l.verbatim[e]
}

// InFormat reports whether a '%' in an operand reaches a printf format.
func (l *Layout) InFormat(e ast.Expr) bool {
	if l.inFormat == nil {
		isFormat := func(u *shape.Use) bool { return u.Sink == shape.Format }
		l.inFormat = l.reached(isFormat, func(t *shape.Transform) bool { return t.Keeps.Has('%') })
	}
	return l.inFormat[e]
}

// InSignedPath reports whether an operand goes into a string to sign, and not into a pair there.
func (l *Layout) InSignedPath(e ast.Expr) bool {
	if l.signedPath == nil {
		l.signedPath = map[ast.Expr]bool{}
		seen := map[*shape.Shape]bool{}
		for _, spot := range l.Spots {
			if spot.Part != Signed || spot.HasQuery || spot.Next.First == '=' || spot.Content.Is(shape.WholeQuery) {
				continue
			}
			spot.Value.Visit(seen, func(s *shape.Shape) bool {
				if s.Operand != nil {
					l.signedPath[s.Operand.Expr] = true
				}
				return true
			})
		}
	}
	return l.signedPath[e]
}

// reached returns the operands and literals that reach the chosen uses, through no other transforms than those that pass.
func (l *Layout) reached(chosen func(*shape.Use) bool, passes func(*shape.Transform) bool) map[ast.Expr]bool {
	found, seen := map[ast.Expr]bool{}, map[bool]map[*shape.Shape]bool{false: {}, true: {}}
	for i := range l.uses {
		u := &l.uses[i]
		if !chosen(u) {
			continue
		}
		u.Shape.Visit(seen[u.Func.Test], func(s *shape.Shape) bool {
			switch {
			case !u.Concerns(s):
			case s.Operand != nil:
				found[s.Operand.Expr] = true
			default:
				found[s.Literal.Lit] = true
			}
			return s.Kind != shape.KindMap || passes(s.Transform)
		})
	}
	return found
}

// NamesFile reports whether a value itself is also given to a function that takes no URL.
func (l *Layout) NamesFile(value *shape.Shape) bool {
	if l.files == nil {
		l.files = map[*shape.Shape]bool{}
		for _, u := range l.uses {
			l.files[u.Shape.Bare()] = l.files[u.Shape.Bare()] || u.Sink == shape.Verbatim && !u.Func.Test
		}
	}
	return l.files[value.Bare()]
}

func isVerbatim(u *shape.Use) bool {
	switch u.Sink {
	case shape.Verbatim, shape.DecodedPath:
		return true
	case shape.Elsewhere, shape.Value, shape.Hash:
		p := u.Shape.Profile()
		return p.Marks == 0 && !p.Literal.HasAny("?=") && !guess.URL(u.Key) && !startsWithURL(u.Shape)
	}
	return false
}

func startsWithURL(s *shape.Shape) bool {
	for ; len(s.Parts) > 0; s = s.Parts[0] {
		if s.Operand != nil && guess.URL(s.Operand.Name) {
			return true
		}
	}
	return s.Profile().Is(shape.WholeURL)
}
