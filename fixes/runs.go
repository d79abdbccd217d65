package fixes

import (
	"slices"

	"github.com/urllint/urllint/internal/model/parts"
)

// alike returns the runs of all uses at the same delimiter.
func (f *file) alike(run *parts.Run) []*parts.Run {
	index := run.Shape.Literal.Index(run.Shape.Text, run.From)
	return slices.DeleteFunc(slices.Clone(f.Layout.RunsOf(run.Shape.Literal.Lit)), func(other *parts.Run) bool {
		return other.Delimiter == 0 || other.Shape.Literal.Index(other.Shape.Text, other.From) != index
	})
}

func (f *file) alwaysInFragment(run *parts.Run) bool {
	return !slices.ContainsFunc(f.alike(run), func(other *parts.Run) bool { return !other.InFragment() })
}

// sameQuery reports whether the URL before a delimiter has a query in all uses or in none.
func (f *file) sameQuery(run *parts.Run) bool {
	return !slices.ContainsFunc(f.alike(run), func(other *parts.Run) bool { return other.HasQuery != run.HasQuery })
}

// agreed reports whether all uses reach a delimiter in the same part.
func (f *file) agreed(run *parts.Run) bool {
	return !slices.ContainsFunc(f.alike(run), func(other *parts.Run) bool { return other.InQuery() != run.InQuery() })
}

func (f *file) onlyRunsIn(run *parts.Run, part parts.Part) bool {
	return !slices.ContainsFunc(f.Layout.RunsOf(run.Shape.Literal.Lit), func(other *parts.Run) bool { return other.Part != part })
}

// separator returns the delimiter that an addition needs once it stands before the fragment, if that is known.
func (f *file) separator(run *parts.Run) (delimiter byte, known bool) {
	switch {
	case !startsPair(run):
		return run.Delimiter, true
	case run.HasQuery:
		return '&', f.sameQuery(run)
	case run.Prefix.MayHoldQuery:
		return run.Delimiter, f.sameQuery(run)
	}
	return '?', f.sameQuery(run)
}

func startsPair(run *parts.Run) bool { return run.Delimiter == '?' || run.Delimiter == '&' }

const unknownQuery = "whether the URL has a query is not known; parse it, or use the builder"
