package analyzer

import (
	"slices"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var lostQuery = Rule{
	ID:       "lost-query",
	Default:  true,
	Severity: Error,
	Summary:  "A query, or a change to one, is lost.",
	Doc: "`URL.Query` returns a copy, so a change is lost unless it is stored in `RawQuery`. The rule also reports code that " +
		"overwrites an unread query, reads a query from a bare path, or drops it in a redirect that adds a `/`.",
	Bad: `func From(u *url.URL, cursor string) {
	u.Query().Set("from", cursor)
}`,
	Good: `func From(u *url.URL, cursor string) {
	q := u.Query()
	q.Set("from", cursor)
	u.RawQuery = q.Encode()
}`,
	value: redirectWithoutQuery,
	use:   queryIsLost,
}

func queryIsLost(c *checker, u *shape.Use) *fault {
	if u.Sink != shape.QueryCopy && u.Sink != shape.QuerySet && u.Sink != shape.QueryRead {
		return nil
	}
	switch s := parts.WholeSpot(u); {
	case s == nil:
	case u.Sink == shape.QueryCopy:
		return useFault(s, fixes.StoreQuery, "returns a copy, so the change to it never reaches the URL").as(Error).advise("store it in RawQuery")
	case u.Sink == shape.QuerySet && !slices.ContainsFunc(c.Ends(u), mayLackQuery):
		return overwrittenQuery(s)
	case u.Sink == shape.QuerySet:
		return overwrittenReturnAddress(c, s)
	case u.Sink == shape.QueryRead && s.Content.Is(shape.PathOnly) && !s.Content.Is(shape.Unconstrained) && !s.Value.Profile().Composite:
		return useFault(s, fixes.None, "is a path without its query, so the query that is read from it is always empty").advise("pass RequestURI")
	}
	return nil
}

// overwrittenQuery reports a query that is overwritten. If a callee does that, the finding is at the text that is lost.
func overwrittenQuery(s *parts.Spot) *fault {
	f := useFault(s, fixes.KeepQuery, "%s", overwriting(s.Use, "query that the URL has")).as(Error).advise("add to that query")
	if lit := s.QueryLiteral(); s.Use.Node == nil && lit != nil && lit.End() <= f.node.Pos() {
		f.message = "the query in this text is lost, since " + f.subject + " goes to a function that overwrites it"
		f.other, f.node, f.site = &otherPlace{f.node, "this call loses the query"}, lit, nil
	}
	return f
}

func mayLackQuery(end parts.State) bool { return !end.HasQuery || end.Varies }

// overwriting says what happens to a part of a URL, here or in a callee.
func overwriting(u *shape.Use, what string) string {
	if u.Node == nil {
		return "goes to a function that overwrites the " + what
	}
	return "overwrites the " + what
}
