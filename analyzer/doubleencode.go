package analyzer

import (
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var doubleEncode = Rule{
	ID:       "double-encode",
	Default:  true,
	Severity: Error,
	Summary:  "Escaped text is escaped again.",
	Doc: "`url.Values`, `URL.Path`, `URL.Fragment`, the escapers, the builder and fields with a `url` tag all take raw text, " +
		"so `%20` arrives as `%2520`. It is right to escape a whole URL into one value, as in `next=`, or a path that SigV4 " +
		"signs. If a second escape is meant, say so in a comment on the line, above it or on the function: \"the server " +
		"expects it encoded twice\".",
	Bad: `func Filter(prefix string) string {
	q := url.Values{}
	q.Set("prefix", url.QueryEscape(prefix))
	return q.Encode()
}`,
	Good: `func Filter(prefix string) string {
	q := url.Values{}
	q.Set("prefix", prefix)
	return q.Encode()
}`,
	value: escapedInPath,
	text:  escapesInPathText,
	use:   escapedTwice,
	whole: encodedAgain,
}

const rawAdvice = "pass the raw text"

func escapedTwice(c *checker, u *shape.Use) *fault {
	if u.Sink != shape.Value || u.Func.Test { // tests spell out what they expect
		return nil
	}
	if f := joinedByEscape(u); f != nil {
		return f
	}
	p := u.Shape.Profile()
	// A field or an element that is escaped in place may not be escaped yet.
	inPlace := u.Shape.IsStored() || p.Is(shape.Unconstrained) && !p.Composite
	if !p.Is(shape.Escaped|shape.PlusForSpace) || inPlace && u.Shape.Escaper() == nil {
		return escapedAtTimes(c, u)
	}
	const message = "is escaped already and is escaped again, so the receiver reads it with its escapes"
	carried := p.Is(shape.WholeURL|shape.WholeQuery|shape.PathOnly) || p.Literal.HasAny("=?/&")
	switch s := parts.WholeSpot(u); {
	case s == nil, c.meantTwice(s.Operand.Expr.Pos()):
	case c.Signing && c.InSignedPath(s.Operand.Expr): // outside S3, SigV4 encodes each path segment twice
	case u.RepeatsEscaper(): // nobody does that by accident
		return valueFault(s, fixes.None, message).as(Error).advise("drop one call, unless the receiver decodes twice")
	case !carried && u.OwnRoute:
		return valueFault(s, fixes.None, message).as(Error).advise("pass the raw text, unless the route's handler decodes it once more")
	case !carried:
		return valueFault(s, fixes.Unwrap, message).as(Error).advise(rawAdvice)
	case u.Field == shape.FragmentField && !setsRawPath(u):
		kind := fixes.SetRawPath
		if p.Is(shape.Unconstrained) { // raw text in RawFragment may not decode
			kind = fixes.None
		}
		return useFault(s, kind, message).as(Error).advise("append it to the URL's text after a '#'")
	default: // some of the strings that it can be may be no URLs
		return escapedAtTimes(c, u)
	}
	return nil
}

// joinedByEscape reports a list with an encoded space between its elements.
func joinedByEscape(u *shape.Use) *fault {
	separator := u.Shape.Separator()
	if isSpace := separator == "%20" || separator == "+" && guess.WordList(u.Key); !isSpace || u.KeepsPairs {
		return nil
	}
	if s := parts.WholeSpot(u); s != nil {
		return valueFault(s, fixes.JoinWithSpace, "is joined with %q, which is escaped again, so the receiver does not read it as a space", separator).advise("join it with a space")
	}
	return nil
}

func escapedInPath(c *checker, s *parts.Spot) *fault {
	if s.Part == parts.DecodedPath && s.Content.Is(shape.WholeURL) && s.Content.Is(shape.RequestURI) && !setsRawPath(s.Use) {
		return valueFault(s, fixes.None, "is an escaped path with its query and goes into a decoded path, so its '%%' and '?' are escaped").as(Error).advise("parse it")
	}
	if s.Part != parts.DecodedPath || !s.Content.Is(shape.Escaped|shape.PlusForSpace) || s.Content.Is(shape.WholeURL|shape.WholeQuery) {
		return nil
	}
	if setsRawPath(s.Use) {
		return escapedBesideRawPath(c, s)
	}
	if s.Operand.Role == shape.Accumulator {
		return nil // u.Path += "/" only keeps what was reported where it was stored
	}
	kind := fixes.Unwrap
	if fitsRawPath(s.Use) && s.Func() == s.Use.Func {
		kind = fixes.SetRawPath
	}
	return valueFault(s, kind, "is escaped already and goes into a decoded path, so each '%%' is sent as %%25").as(Error).advise(rawAdvice)
}

// escapedBesideRawPath reports escaped text in a Path whose RawPath is set too. Some routers want a whole encoded path there.
func escapedBesideRawPath(c *checker, s *parts.Spot) *fault {
	if s.Use.Node == nil || s.Content.Is(shape.NotQuery) || s.InTest || !c.trails.KeepsPath(s.Use.Node) {
		return nil
	}
	return valueFault(s, fixes.Unwrap, "is escaped already and goes into Path, so RawPath does not match it and each '%%' is sent as %%25").as(Error).advise("give Path the raw text")
}

func escapesInPathText(_ *checker, r *parts.Run) *fault {
	text := r.Text()
	if r.Part != parts.DecodedPath || !strings.Contains(text, "%") || shape.BadEscape(text) >= 0 || setsRawPath(r.Use) || r.InTest {
		return nil
	}
	f := textFault(r, fixes.Decode, "%s is escaped already and goes into a decoded path, so each '%%' is sent as %%25", quoted(text)).advise("set RawPath as well")
	if fitsRawPath(r.Use) && strings.Contains(strings.ToUpper(text), "%2F") {
		f.repair.Kind, f.repair.Use = fixes.SetRawPath, r.Use
	}
	return f
}

func setsRawPath(u *shape.Use) bool { return u.Func.Mentions&shape.MentionsRawPath != 0 }

// fitsRawPath reports whether a statement assigns a path that is rightly encoded throughout.
func fitsRawPath(u *shape.Use) bool { return u.IsPlainAssignment() && u.IsEncodedPath() }
