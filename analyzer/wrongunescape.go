package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var wrongUnescape = Rule{
	ID:       "wrong-unescape",
	Default:  true,
	Severity: Error,
	Summary:  "Text is decoded twice, or with the wrong decoder.",
	Doc: "`Values.Get`, `FormValue`, `PathValue` and `URL.Path` are decoded already, so decoding them again changes `%41` and " +
		"fails on `100%`. `url.QueryUnescape` turns `+` into a space, which is wrong for paths, credentials, `mailto:` " +
		"addresses and most cookies. A query must be split into pairs, and a URL parsed, before it is decoded.",
	Bad: `func Tag(r *http.Request) (string, error) {
	return url.PathUnescape(r.PathValue("tag"))
}`,
	Good: `func Tag(r *http.Request) (string, error) {
	return r.PathValue("tag"), nil
}`,
	value: decodedWhole,
	use:   decodedWrongly,
}

// decodedWhole reports a query or a URL that is decoded as a whole, and then used as if it were still encoded.
func decodedWhole(c *checker, s *parts.Spot) *fault {
	decoded := s.Value.Decoder()
	if decoded == nil || isOnlyDisplayed(s) {
		return nil
	}
	var f *fault
	switch input := decoded.Input().Profile(); {
	case s.Part == parts.WholeQuery && input.Is(shape.WholeQuery):
		f = valueFault(s, fixes.None, "is a query that is decoded as a whole, so an escaped '&' or '+' in a value becomes syntax")
	case s.Part <= parts.Path && s.IsParsed() && input.Is(shape.WholeURL) && !input.Is(shape.Escaped|shape.Decoded):
		f = valueFault(s, fixes.None, "is a URL that is decoded as a whole and then parsed, so an escaped '%%', '?' or '#' in it becomes syntax")
	default:
		return nil
	}
	f.as(Error).advise("leave it encoded")
	if call := decoded.Transform.Call; call != nil && c.Refs.GoesOnlyTo(call, s.Operand.Expr) {
		f.repair.Kind, f.repair.Use = fixes.DropDecode, &shape.Use{Node: call}
	}
	return f
}

// isOnlyDisplayed reports whether a value stands in a line for people to read, with no quotes to make a link or a command of it.
func isOnlyDisplayed(s *parts.Spot) bool {
	return s.Surround == parts.InText && !s.Use.Shape.Profile().Literal.HasAny(`"'<`)
}

func decodedWrongly(c *checker, u *shape.Use) *fault {
	if u.Sink != shape.QueryDecode && u.Sink != shape.PathDecode {
		return nil
	}
	switch s := parts.WholeSpot(u); {
	case s == nil:
	case s.Content.Is(shape.Decoded, shape.RequestPath) && !s.Content.Is(shape.Escaped|shape.MaybeEncoded, shape.WholeURL):
		return decodedTwice(s)
	case s.Content.Is(shape.NotQuery) && u.Sink == shape.QueryDecode:
		return useFault(s, fixes.DecodeAsPath, "is not from a query, so a '+' in it is a plus, which QueryUnescape makes a space").as(Error).advise("use url.PathUnescape")
	case u.Sink == shape.QueryDecode && c.trails.IsForeignCookie(s.Operand.Expr):
		return useFault(s, fixes.DecodeAsPath, "is a cookie that this package has not encoded, and QueryUnescape makes a '+' in it, as in base64, a space").as(Warning).advise("use url.PathUnescape")
	case u.Sink == shape.QueryDecode && u.Decoder == "" && s.Content.Is(shape.Unconstrained) && !u.Func.Test && c.trails.SeemsPath(s.Operand.Expr):
		return useFault(s, fixes.DecodeAsPath, "seems to be a path or a file name, in which '+' is a plus, but QueryUnescape makes that a space").as(Warning).advise("use url.PathUnescape")
	}
	return nil
}

func decodedTwice(s *parts.Spot) *fault {
	decoded, again, advice, severity := "is decoded already", "decoding it again", "use it as it is", Error
	if s.Content.Is(shape.RouteValue) { // the package does not show which router serves it
		decoded, severity = "is decoded already, unless the router is chi", Warning
	}
	if s.Use.Decoder != "" {
		again, advice = "decoding it again with "+s.Use.Decoder, "skip that call for this value"
	}
	return useFault(s, fixes.DropDecode, "%s, so %s changes or rejects a '%%' in it", decoded, again).as(severity).advise(advice)
}
