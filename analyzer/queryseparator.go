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
	Summary:  "A second `?`, `&key=` on a URL that has no `?`, or a pair with neither.",
	Doc: "A second `?` becomes part of the previous value, and a `&` without a `?` part of the path. It is reported only" +
		" where that is so on every path through the code. After an unknown base, a request for a path with `&key=` is a warning. " +
		"So is a `&key=` or another `?key=` that is appended after a `?key=` under an `if`, with nothing to tie it to that condition. " +
		"So is a `?` or a `/` after a request's own URL, or after a redirect URI or another URL that someone else chooses. " +
		"A separator is missing where `key=` directly follows a value that is a number or is escaped, or an encoded query follows a word of a URL.",
	Bad: `func Page(n int) string {
	return "https://example.com/items?sort=name" + "?page=" + strconv.Itoa(n)
}`,
	Good: `func Page(n int) string {
	return "https://example.com/items?sort=name" + "&page=" + strconv.Itoa(n)
}`,
	NoFix: "a path after a redirect URI or a request's URL, other than a lone `/` after a method of the `url.URL`; text whose other uses need the separator that it has, or none; an optional `&key=` in a link on an unknown base, " +
		"which may be a hash route, or with text that the builder would spell otherwise; with `-style=stdlib`, an optional " +
		"`&key=`, one after an unknown base, or a `?` after a request's URL.",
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
	if f := cmp.Or(optionalSeparator(r), missingSeparator(r)); f != nil {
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
