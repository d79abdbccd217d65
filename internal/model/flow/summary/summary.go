// Package summary holds what a function does with text, in terms of its parameters.
// A call repeats the summary with its arguments, be the function in this package or in another.
package summary

import (
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// The budgets for the uses of one summary.
const (
	maxUses  = 24
	maxNodes = 2 * shape.Budget
)

// Results holds the first results of a call. A nil shape is known by its type alone.
type Results [3]*shape.Shape

// A Summary is what callers need to know of a function.
type Summary struct {
	Owner   *shape.Func // whose parameters the shapes refer to
	Results Results
	Written []*shape.Shape // by parameter: what it points to afterwards
	Uses    []shape.Use    // those that depend on a parameter
	Lossy   bool           // something is left out

	nodes int // that a call copies for the uses
}

// Remember adds a use, for each caller to repeat with its arguments.
func (s *Summary) Remember(u shape.Use) {
	bare := u.Shape.Bare()
	if slices.ContainsFunc(s.Uses, func(old shape.Use) bool {
		return bare.Kind == shape.KindParam && old.Shape.Bare() == bare && old.Sink == u.Sink && old.Scheme == u.Scheme
	}) {
		return
	}
	size := u.Shape.Size() * (1 + u.Calls/4) // what grows from call to call is soon dropped
	if len(s.Uses) == maxUses || size > shape.Budget || s.nodes+size > maxNodes {
		s.Lossy = true
		return
	}
	u.Node, u.Calls = nil, u.Calls+1
	s.Uses, s.nodes = append(s.Uses, u), s.nodes+size
}

// Outputs returns the results, and what is written through parameters. Some may be nil.
func (s *Summary) Outputs() []*shape.Shape { return slices.Concat(s.Results[:], s.Written) }
