package analyzer

import (
	"cmp"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var querySeparator = Rule{
	ID:       "query-separator",
	Default:  true,
	Severity: Error,
	Summary:  "A query has a second `?`, or lacks a `?` or `&`.",
	Doc: "A second `?` becomes part of the previous value, and a `&` with no `?` before it becomes part of the path. " +
		"A path that is appended after a query becomes part of that. The " +
		"finding is a warning where that happens only at times: the `?` is added under an `if`, or the base is a URL that " +
		"someone else chooses, or a data source name.",
	Bad: `func Page(n int) string {
	return "https://example.com/items?sort=name" + "?page=" + strconv.Itoa(n)
}`,
	Good: `func Page(n int) string {
	return "https://example.com/items?sort=name" + "&page=" + strconv.Itoa(n)
}`,
	value: appendedToQuery,
	text:  wrongSeparator,
}

func appendedToQuery(c *checker, s *parts.Spot) *fault {
	return cmp.Or(appendedToRequest(s), appendedToReturnAddress(c, s))
}

// appendedToRequest reports a '?' or more path after the URL of a request, which has a query whenever its sender likes.
func appendedToRequest(s *parts.Spot) *fault {
	const looks = shape.MentionsProbe | shape.MentionsQuery
	if !s.Content.Is(shape.RequestURI) || s.Part > parts.Path || !s.IsParsed() || s.InTest || s.Func().Mentions&looks != 0 {
		return nil
	}
	switch {
	case s.Next.Question && !s.Next.Ampersand:
		return valueFault(s, fixes.Move, "has the request's query, if any, which the appended '?' then extends").advise(parseAdvice)
	case s.Next.First == '/':
		kind := fixes.None
		if s.GetsOnlySlash() {
			kind = fixes.AddTrailingSlash
		}
		return valueFault(s, kind, "has the request's query, if any, which the appended '/' then extends").advise("add to the path of a copy of the URL")
	}
	return nil
}

func wrongSeparator(_ *checker, r *parts.Run) *fault {
	if r.Use.Sink == shape.Query && r.Part == parts.Key && r.Delimiter == 0 && r.From == 0 && r.Shape.Text[0] == '?' && parts.StartsWith(r.Use.Shape, '?') {
		return textFault(r, fixes.Separate, "%s starts with '?', which becomes part of the first key", quoted(r.Text())).advise("leave it out")
	}
	if f := cmp.Or(optionalSeparator(r), missingSeparator(r), pathAfterQuery(r)); f != nil {
		return f
	}
	if r.Delimiter == 0 || r.Varies || r.InFragment() || r.Chosen() {
		return nil
	}
	added := addition(r)
	switch {
	case r.Delimiter == '?' && r.Part == parts.Value && r.KnownURL && (r.From == 0 || r.Use.Shape.Profile().Dynamic || r.IsRequested()):
		return textFault(r, fixes.Separate, "%s is a second '?', so it becomes part of %s", quoted(added), r.State).advise("write '&'")
	case r.Delimiter == '&' && r.Part == parts.Path && r.KnownURL && r.HasSlash() && !r.Prefix.MayHoldQuery && !r.Scheme.UndecodedPath:
		return textFault(r, fixes.Separate, "%s follows no '?', so it becomes part of the path", quoted(added)).advise("write '?'")
	case r.Delimiter == '&' && r.Part == parts.Path && r.IsRequested() && r.Depth == parts.InCollection && !r.AfterPrefix && !r.Scheme.UndecodedPath:
		return textFault(r, fixes.Move, "%s follows a path, and becomes part of it unless the base has a '?'", quoted(added)).as(Warning).advise("write '?'")
	}
	return nil
}

// optionalSeparator reports a separator that is appended whether or not an optional '?' was.
func optionalSeparator(r *parts.Run) *fault {
	if !r.IgnoresOptionalQuery() || !r.KnownURL || r.AfterPrefix {
		return nil
	}
	var message string
	switch {
	case r.Delimiter == '&' && r.Part == parts.Path:
		message = "%s is appended even where the '?' was not, and then becomes part of the path"
	case r.Delimiter == '?' && r.Part == parts.Value:
		message = "%s is appended even where a '?' was, and then becomes part of a value"
	default:
		return nil
	}
	kind := fixes.Move
	if r.Prefix.MayHoldQuery && !r.IsRequested() {
		kind = fixes.None // the base may end in '#', and the builder would take the pair out of that route
	}
	return textFault(r, kind, message, quoted(addition(r))).as(Warning).advise("collect the parameters in url.Values")
}

// missingSeparator reports a pair that runs on from what is before it.
func missingSeparator(r *parts.Run) *fault {
	text := r.Text()
	if r.Delimiter != 0 || r.Varies || r.InFragment() || r.Patched {
		return nil
	}
	key, _, _ := strings.Cut(text, "=")
	switch {
	case r.Ending == parts.Closed && shape.StartsPair(text) && isLowerCase(key[0]) && !r.Chosen():
		return textFault(r, fixes.AddSeparator, "%s follows no '&', so it becomes part of %s", quoted(key+"="), r.State).at([]int{0}).advise("write '&' before it")
	case r.RunsIntoQuery():
		return textFault(r, fixes.AddSeparator, "the query after %s follows no separator, so it becomes part of %s", quoted(text), r.State).at([]int{len(text)}).advise("write one")
	}
	return nil
}

func isLowerCase(b byte) bool { return 'a' <= b && b <= 'z' }
