package analyzer

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// This file holds the faults at the joints of a URL, where two pieces that are right in themselves do not fit.

// whyMayHaveQuery returns the reason to believe that a URL of unknown content has a query at times, or "".
func whyMayHaveQuery(s *parts.Spot, names ...string) string {
	switch c := s.Content; {
	case !c.Is(shape.Unconstrained) || c.Is(shape.PresumedFit) || !c.Bytes.Has('?') || s.Use.Func.Test:
	case s.Dialect == parts.MySQLDSN || s.Library == parts.LibPQ || s.Library == parts.Migrate:
		return "a data source name has its options there"
	case c.Is(shape.PathOnly | shape.Segments):
	case c.Is(shape.Decoded) && !c.Is(shape.RequestPath):
		return "it is a parameter of a request"
	case slices.ContainsFunc(names, guess.ReturnAddress):
		return "its name suggests a URL that someone else chooses"
	}
	return ""
}

// appendedToReturnAddress reports a '?' or more path after a URL that plausibly has a query, such as a redirect URI.
func appendedToReturnAddress(c *checker, s *parts.Spot) *fault {
	morePath := s.Next.First == '/' && guess.Reference(s.Operand.Name) // a "redirectURL" before a path is as a rule the program's own root
	if !s.Next.Question && !morePath || !c.extendsUnknownBase(s) || s.Func().Mentions&shape.MentionsQuery != 0 {
		return nil
	}
	reason := whyMayHaveQuery(s, s.Operand.Name)
	switch {
	case reason == "":
		return nil
	case morePath:
		return valueFault(s, fixes.None, "may have a query already, which the appended '/' then extends").because(reason).advise("use url.JoinPath")
	case s.Dialect == parts.MySQLDSN: // which is no URL
		return valueFault(s, fixes.None, "may have a query already, which the appended '?' then extends").because(reason).advise("set the option on the result of mysql.ParseDSN")
	}
	return valueFault(s, fixes.Move, "may have a query already, which the appended '?' then extends").because(reason).advise(parseAdvice)
}

// pathAfterQuery reports more path that is appended to a URL which ends in a whole query, on some way through the code.
func pathAfterQuery(r *parts.Run) *fault {
	if r.From != 0 || r.Shape.Text[0] != '/' || r.Part != parts.Value || r.Key != "" || r.Ending == parts.OpenEnded || !r.KnownURL || r.InFragment() {
		return nil
	}
	f := textFault(r, fixes.None, "%s is appended after a query, so it becomes part of that and not of the path", quoted(r.Text())).advise("use url.JoinPath")
	if r.Varies {
		f.as(Warning)
	}
	return f
}

// overwrittenReturnAddress reports that the query of such a URL is overwritten.
func overwrittenReturnAddress(c *checker, s *parts.Spot) *fault {
	reason := whyMayHaveQuery(s, s.SourceNames()...)
	if reason == "" || !c.endsUnknown(s) {
		return nil
	}
	return useFault(s, fixes.KeepQuery, "%s", overwriting(s.Use, "query that the URL may have")).because(reason).advise("add to that query")
}

// redirectWithoutQuery reports a redirect that only adds a slash to the path of a request, and leaves its query behind.
func redirectWithoutQuery(_ *checker, s *parts.Spot) *fault {
	isOwnPath := s.Content.Is(shape.RequestPath) && s.Content.IsDecodedPath() && guess.WholePath(s.Operand.Name)
	if !isOwnPath || s.Use.Sink != shape.Link || !s.GetsOnlySlash() || s.InTest || (s.Func().Mentions|s.Use.Func.Mentions)&shape.MentionsQuery != 0 {
		return nil
	}
	return valueFault(s, fixes.None, "is the request's decoded path alone, so the redirect loses the query and any escapes").
		advise("add the '/' to a copy of the URL")
}

var (
	endsInHostOrVersion = shape.LazyRegexp(`(://[\w.-]+\.(com|org|net|io)|/v\d+)$`)
	startsWithSegment   = shape.LazyRegexp(`^[a-z][a-z_-]{2,}([/?]|$)`)
)

// wrongSlash reports a slash that is doubled or missing between two pieces of constant text.
func wrongSlash(c *checker, r *parts.Run) *fault {
	if r.From != 0 || r.Part != parts.Path && r.Part != parts.Host || !r.KnownURL || r.Varies || r.InTest || r.Scheme.UndecodedPath {
		return nil
	}
	switch before, text := c.TextBefore(r), r.Shape.Text; {
	case r.Part == parts.Path && text[0] == '/' && strings.HasSuffix(before, "/") && !strings.HasSuffix(before, ":/"):
		return textFault(r, fixes.MendSlash, `%s follows %s, so the path has "//"`, quoted(text), quotedEnd(before)).advise("leave one '/' out")
	case endsInHostOrVersion().MatchString(before) && startsWithSegment().MatchString(text) && !strings.HasPrefix(text, "alpha") && !strings.HasPrefix(text, "beta"):
		return textFault(r, fixes.MendSlash, "%s follows %s with no '/' between them", quoted(text), quotedEnd(before)).advise("write one")
	}
	return nil
}

// quotedEnd quotes the end of some text.
func quotedEnd(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		text = "…" + string(runes[len(runes)-maxQuoted+1:])
	}
	return quoted(text)
}

// rootedAmongRelative reports a reference that starts with '/', in a package that resolves the same route as a relative one
// nearly everywhere else. It alone drops the path of the base URL.
func rootedAmongRelative(c *checker, u *shape.Use) *fault {
	first, rooted := parts.FirstSegment(u)
	if !rooted || first == "" {
		return nil
	}
	if c.references == nil {
		c.references = map[reference]int{}
		for i := range c.Uses {
			first, rooted := parts.FirstSegment(&c.Uses[i])
			c.references[reference{first, rooted}]++
		}
	}
	s := parts.WholeSpot(u)
	if s == nil || c.references[reference{first, false}] < minRelativePerRooted*c.references[reference{first, true}] {
		return nil
	}
	return valueFault(s, fixes.None, "starts with '/', so resolving it drops the path that the base URL may have").as(Warning).
		because("the package's other routes start with " + quoted(first+"/")).advise("make it relative")
}

// A reference is how a string starts that is resolved against a base URL.
type reference struct {
	firstSegment string
	rooted       bool
}

const minRelativePerRooted = 8

// bareHostBeforePort reports a host that has lost the brackets of an IPv6 address, and gets a port again by hand.
func bareHostBeforePort(s *parts.Spot) *fault {
	if s.Part != parts.Host || s.Started() || s.Next.First != ':' || !s.Content.Is(shape.BareHost) || s.InTest || s.Operand.Role == shape.Remote {
		return nil
	}
	return valueFault(s, fixes.BracketHost, `is a host without brackets, so with an IPv6 address such as "::1" the ':' after it starts no port`).
		as(Warning).advise("use net.JoinHostPort")
}

// rawPairsInFragment reports pairs that are put together by hand for URL.Fragment, which does not escape their delimiters.
func rawPairsInFragment(_ *checker, u *shape.Use) *fault {
	if u.Field != shape.FragmentField || u.Func.Test {
		return nil
	}
	s := parts.WholeSpot(u)
	if s == nil || !s.HasPairsByHand() {
		return nil
	}
	return valueFault(s, fixes.None, "holds pairs with unescaped values, and URL.Fragment leaves '&' and '+' in them raw").
		advise(`append "#" and Values.Encode to the URL's text`)
}

var formatOfPair = shape.LazyRegexp(`^%[sv]=%[sdv]$`)

// unformattedPair reports "%s=%s" beside escaped values, where a call of Sprintf has been left out.
func unformattedPair(r *parts.Run) *fault {
	if r.From != 0 || !r.InQuery() || r.Shape.Literal.Format || !formatOfPair().MatchString(r.Shape.Text) || !r.Use.Shape.Profile().Is(shape.Escaped) {
		return nil
	}
	return textFault(r, fixes.None, "%s goes into the query as it is, since nothing formats it", quoted(r.Shape.Text)).advise("call fmt.Sprintf")
}
