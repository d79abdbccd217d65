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
	Doc: "`URL.Query` returns a copy, so a change to it, in a helper of the package too, is lost unless it is stored in `RawQuery`. It also reports " +
		"`RawQuery` being overwritten where the URL is known to have a query that nothing has read, and a query being " +
		"read from a bare path. These are warnings: overwriting the query of a redirect URI or another URL that someone else chooses, " +
		"and a redirect to the request's path and a `/`.",
	Bad: `func From(u *url.URL, cursor string) {
	u.Query().Set("from", cursor)
}`,
	Good: `func From(u *url.URL, cursor string) {
	q := u.Query()
	q.Set("from", cursor)
	u.RawQuery = q.Encode()
}`,
	NoFix: "a query read from a bare path; a redirect; a URL that is the result of a call, or is overwritten in a helper; " +
		"a change under `defer` or `go`, or inside a larger expression.",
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
