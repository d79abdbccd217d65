package parts

import (
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/shape"
)

// A base is an expression to which one function appends.
type base struct {
	fn   *shape.Func
	expr string
}

func (s *Spot) base() base { return base{s.Func(), types.ExprString(s.Operand.Expr)} }

// isOpenBase reports whether a separator is appended to an unknown URL.
func (s *Spot) isOpenBase() bool {
	return s.Part == Base && (s.Next.Question || s.Next.Ampersand) && s.Content.Is(shape.Unconstrained) && !s.IsEmbedded()
}

// ChoosesSeparator reports whether a function appends '?' to an unknown URL on one path, and '&' on another.
func (l *Layout) ChoosesSeparator(s *Spot) bool {
	if l.separators == nil {
		l.separators = map[base]Next{}
		for _, s := range l.Spots {
			if s.isOpenBase() {
				seen := l.separators[s.base()]
				l.separators[s.base()] = Next{Question: seen.Question || s.Next.Question, Ampersand: seen.Ampersand || s.Next.Ampersand}
			}
		}
	}
	seen := l.separators[s.base()]
	return seen.Question && seen.Ampersand
}

// IsChosenFor reports whether the spot is where a separator that the code chooses is appended to an unknown URL.
// Where one branch appends nothing but '&', that is the other branch.
func (l *Layout) IsChosenFor(s *Spot) bool {
	pieces := s.Operand.Site.Pieces
	return s.isOpenBase() && s.Operand.Role != shape.Remote && (len(pieces) != 1 || pieces[0].Text != "&") && l.ChoosesSeparator(s)
}

// GetsPair reports whether the code spells out a pair beside the value, and does not just pass a query on.
func (s *Spot) GetsPair() bool {
	return slices.ContainsFunc(s.Operand.Site.Pieces, func(piece *shape.Shape) bool { return strings.Contains(piece.Text, "=") })
}

// Chosen reports whether the code decides at run time if it writes this separator.
func (r *Run) Chosen() bool {
	const both = shape.MentionsQuestion | shape.MentionsAmpersand
	site := r.Shape.Literal.Site
	chooses := func(fn *shape.Func) bool {
		return (site == nil || site.Guarded) && fn.Mentions&both == both || fn.Mentions&(shape.MentionsProbe|shape.MentionsQuery) != 0 && fn.Mentions&both != 0
	}
	leftOut := site != nil && site.Guarded && r.Next.Empty // if extra != nil { u += "?" + extra.Encode() }
	return leftOut || chooses(r.Shape.Literal.Func) || site == nil && chooses(r.Use.Func)
}

// IgnoresOptionalQuery reports whether the run is appended even where the if that appends the '?' was not taken.
func (r *Run) IgnoresOptionalQuery() bool {
	site := r.Shape.Literal.Site
	return site != nil && site.IgnoresOptionalQuery && site.Func.Mentions&shape.MentionsProbe == 0 && r.From == 0
}

// RunsIntoQuery reports whether the run ends in a word of a path or a value, and an encoded query follows with no separator.
// Strings to sign are made that way, so this one must be known or named to be a URL.
func (r *Run) RunsIntoQuery() bool {
	if !r.Next.Query || !r.BeforeHole() || r.From >= r.To || !r.IsParsed() && !guess.URL(r.Use.Key) {
		return false
	}
	end := r.Shape.Text[max(r.From, r.To-len(`\u0026`)):r.To]
	return shape.Alphanumeric.Has(end[len(end)-1]) && !strings.ContainsAny(end, `%\`) &&
		(r.Part == Value || r.Part == Path && r.HasSlash() && !r.Scheme.UndecodedPath)
}

// JoinsValues reports whether the run, on some path through the code, follows a value in its part:
//
//	if i > 0 { u += "+" }; u += url.QueryEscape(word)
func (l *Layout) JoinsValues(r *Run) bool {
	runs := l.RunsOf(r.Shape.Literal.Lit)
	return slices.ContainsFunc(runs[:min(len(runs), shape.Budget)], func(other *Run) bool {
		return other.Shape.Literal.Offset == r.Shape.Literal.Offset && other.From == r.From && other.Written == SomeValue
	})
}
