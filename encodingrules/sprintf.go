package encodingrules

import "fmt"

// Raw marks an operand of [Sprintf] as encoded already. It is written as it is.
type Raw string

// Path marks an operand of [Sprintf] as several path segments. Its slashes are
// kept, and the text between them is escaped.
type Path string

// Sprintf is [fmt.Sprintf] for URLs. It formats each operand as fmt does and
// then escapes it, in [Component] mode, for the part in which its verb stands:
// the userinfo, one path segment, a query key or value, or the fragment.
//
//	Sprintf("%s/users/%s?q=%s", "https://example.com/v1", "a/b", "c&d")
//	// https://example.com/v1/users/a%2Fb?q=c%26d
//
// A verb at the start of the format, or in the scheme or the host, is the base
// and is written as it is, so keep raw values out of it. The format's constant
// text keeps its bytes, and it alone decides where a verb stands. A '&' or '='
// before the path starts the query as '?' does, so "&k=%s" and "a=%s&b=%s" are
// queries.
//
// A [net/url.Values] operand is written as a query. See also [Raw] and [Path].
func Sprintf(format string, args ...any) string {
	return Component.Sprintf(format, args...)
}

// Sprintf is like the function [Sprintf], and encodes the query in mode m.
func (m Mode) Sprintf(format string, args ...any) string {
	b := Builder{url: make(buffer, 0, initialCapacity)}
	b.printf(m, format, args...)
	return b.String()
}

// Newf returns a Builder that starts from what [Sprintf] returns.
// [Builder.Build] refuses an operand that makes an empty or a dot segment.
func Newf(format string, args ...any) *Builder {
	b := &Builder{url: make(buffer, 0, initialCapacity)} // a call to Mode.Newf would be too large to inline
	b.startf(Component, format, args...)
	return b
}

// Newf is like the function [Newf], and encodes the query in mode m.
func (m Mode) Newf(format string, args ...any) *Builder {
	b := &Builder{url: make(buffer, 0, initialCapacity)}
	b.startf(m, format, args...)
	return b
}

// startf is printf for a Builder that is edited further.
func (b *Builder) startf(m Mode, format string, args ...any) {
	lastEmpty := b.printf(m, format, args...)
	b.queryEnd = len(before(b.url, '#'))
	b.pathEnd = len(before(b.url[:b.queryEnd], '?'))
	b.emptySegment = lastEmpty == b.pathEnd
}

// printf writes the format and its operands to an empty Builder. It returns
// where the last empty segment from an operand is, or -1.
func (b *Builder) printf(m Mode, format string, args ...any) (lastEmpty int) {
	if false {
		_ = fmt.Sprintf(format, args...) // makes go vet check the callers' formats
	}
	b.mode = m
	p := printer{in: inLead, firstSegment: -1, lastEmpty: -1}
	if p.userinfo, p.host = findFormatHost(format); p.host > 0 {
		p.in = inHost
	}
	for p.advance(b, format, args); p.at < len(format); p.advance(b, format, args) {
		p.directive(b, format, args)
	}
	if p.next < len(args) && !p.reordered {
		// With nothing left of the format, fmt lists the operands as extra.
		b.url.escape("", m.encodings().segment, fmt.Sprintf(format[p.at:], args[p.next:]...))
	}
	if p.firstSegment >= 0 {
		p.keepPathFromHost(b)
	}
	return p.lastEmpty
}
