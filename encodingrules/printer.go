package encodingrules

import (
	"bytes"
	"net/url"
	"strconv"
)

// A printer writes the operands of one format. It is handed the Builder in each
// call, because holding it would move the Builder to the heap.
type printer struct {
	in           part
	atStart      bool // the verb starts the format
	afterVerb    bool // no constant text comes between the verb and the one before
	firstSegment int  // where the first operand in the path starts, or -1
	lastEmpty    int  // where the last empty segment from an operand is, or -1
}

// operand writes what d prints.
func (p *printer) operand(b *Builder, d *directive, args []any) {
	if d.operand < 0 {
		if s := d.sprint(args); d.verb == '%' {
			b.url.write(s)
		} else {
			p.text(b, s)
		}
		return
	}
	asText, asNumber := d.verb == 's' || d.verb == 'v', d.verb == 'd' || d.verb == 'v'
	switch arg := args[d.operand].(type) {
	case string:
		if d.plain && asText {
			p.text(b, arg)
			return
		}
	case int:
		if d.plain && asNumber {
			p.number(b, int64(arg))
			return
		}
	case int64:
		if d.plain && asNumber {
			p.number(b, arg)
			return
		}
	case Raw:
		b.url.write(d.sprint(args))
		return
	case Path:
		p.path(b, d.sprint(args))
		return
	case url.Values:
		if asText {
			p.values(b, arg)
			return
		}
	}
	p.text(b, d.sprint(args))
}

func (p *printer) number(b *Builder, n int64) {
	var digits [maxDigits]byte
	p.text(b, string(strconv.AppendInt(digits[:0], n, 10)))
}

// text writes s, escaped for its part.
func (p *printer) text(b *Builder, s string) {
	switch e := b.mode.encodings(); {
	case p.atStart, p.in == inScheme, p.in == inHost:
		b.url.write(s)
	case p.in == inKey, p.in == inValue:
		b.url.escape("", e.query, s)
	case p.in == inFragment:
		b.url.escape("", e.fragment, s)
	case p.in == inUserinfo:
		b.url.escape("", e.segment, s)
	default:
		p.segment(b, s)
	}
}

// path writes s with its slashes, except in the userinfo, which one would end.
// It is never the base.
func (p *printer) path(b *Builder, s string) {
	if p.in == inUserinfo {
		p.text(b, s)
		return
	}
	for {
		n := indexOrLen(s, '/')
		if p.in <= inPath {
			p.segment(b, s[:n])
		} else {
			p.text(b, s[:n])
		}
		if n == len(s) {
			return
		}
		b.url.write("/")
		if s = s[n+1:]; s == "" {
			return
		}
	}
}

// values writes v as a query. As the value of a parameter, that query is
// escaped like any text.
func (p *printer) values(b *Builder, v url.Values) {
	if query := b.mode.New("").AddValues(v).Query(); p.in == inValue {
		p.text(b, query)
	} else {
		b.url.write(query)
	}
}

// segment writes s as a path segment, or as a piece of one.
func (p *printer) segment(b *Builder, s string) {
	at := len(b.url)
	if p.firstSegment < 0 {
		p.firstSegment = at
	}
	switch {
	case s == "" && at > 0 && b.url[at-1] == '/':
		b.fail(ErrEmptySegment)
		p.lastEmpty = at
	case s != "" && (p.afterVerb || p.in == inHost) && endsInHost(b.url):
		b.writeSegment("/", s) // or s would lengthen the host's name
	default:
		b.writeSegment("", s)
	}
}

// endsInHost reports whether s has a host and ends with it, or with its port.
func endsInHost(s []byte) bool {
	_, host, ok := findHost(s)
	return ok && !bytes.ContainsAny(s[:host], "?#") && !bytes.ContainsAny(s[host:], `/\?#`) && s[len(s)-1] != ':'
}

// finish finds the parts of the URL that was written. If operands have made its
// path start with "//", which would start a host, that becomes "/%2F".
func (p *printer) finish(b *Builder) {
	if p.firstSegment >= 0 {
		if at := schemeLen(b.url); p.firstSegment <= at+1 && bytes.HasPrefix(b.url[at:], []byte("//")) {
			mark := len(b.url)
			b.url.write("%2F")
			b.url.move(mark, at+1, at+2)
		}
	}
	b.queryEnd = len(before(b.url, '#'))
	b.pathEnd = len(before(b.url[:b.queryEnd], '?'))
	b.emptySegment = p.lastEmpty == b.pathEnd
}
