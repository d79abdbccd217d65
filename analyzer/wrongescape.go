package analyzer

import (
	"cmp"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var wrongEscape = Rule{
	ID:       "wrong-escape",
	Default:  true,
	Severity: Error,
	Summary:  "An escaper does not fit its part of the URL.",
	Doc: "`url.PathEscape` leaves `&`, `+` and `=`, which are syntax in a query. `url.QueryEscape` and `Values.Encode` write a " +
		"space as `+`, which stays a plus in paths, credentials, `mailto:`, `otpauth:` and a download's `filename`. A whole URL, path or " +
		"query loses its structure when it is escaped, which is right only inside a single value. The rule also knows how " +
		"resty, fasthttp, S3's `CopySource` and MySQL DSNs differ. An HTML escaper writes `&amp;`, which is right only in a page.",
	Bad: `func Profile(name string) string {
	return "https://example.com/users/" + url.QueryEscape(name)
}`,
	Good: `func Profile(name string) string {
	return encodingrules.New("https://example.com/users/").Segment(name).String()
}`,
	value: unfitEscaper,
	use:   unfitForReceiver,
	whole: htmlEscapedURLs,
}

func unfitForReceiver(c *checker, u *shape.Use) *fault {
	return cmp.Or(normalizedSlash(c, u), plusInCopySource(u))
}

func unfitEscaper(_ *checker, s *parts.Spot) *fault {
	c := s.Content
	if !c.Is(shape.Escaped|shape.PlusForSpace) || c.Is(shape.WholeURL|shape.PathOnly) || s.Assumed {
		return nil
	}
	bytes := clash(s)
	if input := escapedInput(s); bytes == "" && s.InQuery() && input != nil && s.Value.Escaper().Transform.Keeps.Has('&') &&
		input.Profile().Dynamic && input.Profile().Marks&shape.QueryPair != 0 {
		bytes = "&+" // a URL with a query has them as soon as its own values are escaped
	}
	switch {
	case s.Operand.Role == shape.Placeholder:
		if bytes != "" {
			return unfitPlaceholder(s, bytes)
		}
	case s.InDecodedLogin():
		if bytes != "" {
			return plusInLogin(s)
		}
	case s.Part == parts.Login:
		return valueFault(s, fixes.Unwrap, "is escaped, but the driver does not decode %s", s.State).advise("pass it raw")
	case escapedWholeURL(s):
		return wholeURLEscaped(s)
	case escapedWholeQuery(s) && s.Value.Escaper().Transform.Keeps.Has('&'):
		if s.Content.Bytes.Has('+') {
			return valueFault(s, fixes.EscapeValues, "escapes a whole query and leaves '&' and '+' raw, in its values too").advise("escape each value")
		}
	case escapedWholeQuery(s):
		return valueFault(s, fixes.EscapeValues, "escapes a whole query, with its '=' and '&', so it has no parameters any more").advise("escape only the values in it")
	case escapedWholePath(s):
		return valueFault(s, fixes.Reescape, "escapes a whole path as one segment, so each '/' is sent as %%2F").keepingSlashes(true).advise("escape each segment")
	case c.Is(shape.PlusForSpace) && plusIsPlus(s) && !spaceless(s):
		return valueFault(s, fixes.Reescape, "writes a space as '+', which stays a '+' in %s", place(s)).as(Error).advise("write it as %20")
	case s.InQuery() && bytes != "" && !c.Is(shape.Unconstrained, shape.WholeQuery) && s.Value.Escaper() != nil:
		return valueFault(s, fixes.Reescape, "leaves %s raw, which changes %s", listBytes(bytes), s.State).advise("use a query escaper")
	}
	return nil
}

// plusInLogin reports an escaper that leaves a '+' in credentials which are decoded as a query value is.
func plusInLogin(s *parts.Spot) *fault {
	kind := fixes.None // the ':' of a url.Userinfo must stay raw
	if escaper := s.Value.Escaper(); escaper != nil && escaper.Transform.Source == known.PathEscape.Source {
		kind = fixes.Reescape
	}
	return valueFault(s, kind, "leaves '+' raw, which golang-migrate reads as a space in %s", s.State).advise("use url.QueryEscape")
}

func place(s *parts.Spot) string {
	if s.InQuery() {
		return "a URI of this scheme"
	}
	return s.String()
}

// plusIsPlus reports whether the receiver takes a '+' in this place literally.
func plusIsPlus(s *parts.Spot) bool {
	switch s.Part {
	case parts.Path:
		isPath := s.KnownURL || s.Depth == parts.InCollection && !s.IsEmbedded() && !s.Prefix.MayBeFolder
		return isPath && s.HasSlash() && !s.AfterPrefix && !s.Patched && !s.Content.Is(shape.WholeQuery)
	case parts.Base:
		return s.StartsLink() && !s.Content.Is(shape.WholeQuery)
	case parts.Fragment:
		return s.Hash == parts.ClientRoute && strings.HasSuffix(s.TextBefore(), "/") && !s.Patched && !s.Content.Is(shape.WholeQuery)
	case parts.Userinfo, parts.Filename:
		return true
	}
	return s.InQuery() && s.Scheme.LiteralPlus && !s.Patched
}

// escapedInput returns what was escaped, if its slashes were too.
func escapedInput(s *parts.Spot) *shape.Shape {
	if escaper := s.Value.Escaper(); escaper != nil && !escaper.Transform.Keeps.Has('/') && !s.Content.Is(shape.WholeQuery) {
		return escaper.Input()
	}
	return nil
}

// wholeURLEscaped reports an escaper around a whole URL, at its call if the same function makes that.
func wholeURLEscaped(s *parts.Spot) *fault {
	f := valueFault(s, fixes.Unwrap, "escapes the whole URL, with its ':' and '/', so it is no URL any more").advise("escape only the values in it")
	if t := s.Value.Escaper().Transform; t.Call != nil && t.From == s.Func().Name && t.Call.End() < f.node.Pos() {
		f.see(f.node, "it is read as a URL here").node = t.Call
	}
	return f
}

func escapedWholeURL(s *parts.Spot) bool {
	input := escapedInput(s)
	return input != nil && s.Part == parts.Base && s.IsParsed() && !s.Started() && s.Next.First == 0 &&
		(isURL(input) || input.Profile().Marks&shape.QueryPair != 0 || input.Profile().Literal.Has('/'))
}

func escapedWholeQuery(s *parts.Spot) bool {
	input := escapedInput(s)
	return input != nil && s.Part == parts.WholeQuery && s.KnownURL && !s.Started() && !isURL(input) &&
		(input.Profile().Is(shape.WholeQuery) || input.Profile().Literal.Has('='))
}

func escapedWholePath(s *parts.Spot) bool {
	input := escapedInput(s)
	if input == nil || !s.KnownURL || s.Depth == parts.InCollection || s.Next.First != 0 && s.Next.First != '?' || isURL(input) {
		return false
	}
	rooted := parts.StartsWith(input, '/')
	switch {
	case s.Part == parts.Host:
		return s.Started() && (rooted || input.Profile().Is(shape.Segments))
	case s.Part == parts.Path && s.AfterPrefix: // the base may end in "?next="
		return !s.Content.Is(shape.PlusForSpace) && (rooted || input.Profile().Is(shape.Segments))
	}
	return s.Part == parts.Path && s.Scheme.Present && !s.Started() && !s.Scheme.UndecodedPath && input.Profile().Is(shape.Segments)
}
