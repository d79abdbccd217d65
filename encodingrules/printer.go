package encodingrules

import (
	"strconv"
	"strings"
)

// A printer is a place in a format. It is handed the Builder in each call,
// because holding it would move the Builder to the heap.
type printer struct {
	at             int  // how much of the format is written
	verbEnd        int  // where in the format the last verb ended, or 0
	userinfo, host int  // where those start in the format, or 0
	in             part // where at is, once it is past the userinfo
	next           int  // the argument whose turn it is
	reordered      bool // a verb had an index, so no argument counts as extra

	firstSegment int // where in the URL the first call of segment wrote, or -1
	lastEmpty    int // where in the URL the last empty operand made a segment, or -1
}

// part returns the part in which a verb stands at p.at.
func (p *printer) part() part {
	switch {
	case p.at < p.userinfo:
		return inScheme
	case p.at < p.host:
		return inUserinfo
	}
	return p.in
}

// advance writes constant text and the usual operands, strings and integers
// under a bare verb. It stops at a directive that needs more care.
func (p *printer) advance(b *Builder, format string, args []any) {
	b.url.reserve(len(format) - p.at)
	dst, at := b.url[:cap(b.url)], len(b.url)
	i, in := p.at, p.in
usual:
	for i < len(format) {
		c := format[i]
		if c != '%' {
			if next := steps[in][c]; next != 0 && i >= p.host {
				in = next
			}
			dst[at] = c
			at, i = at+1, i+1
			continue
		}
		if i+1 == len(format) || p.next == len(args) || i < p.host || i > 0 && i == p.verbEnd {
			break
		}
		verb, spare := format[i+1], len(dst)-at-(len(format)-i)
		if s, ok := args[p.next].(string); ok && (verb == 's' || verb == 'v') {
			switch e := b.mode.encodings(); {
			case (i == 0 || in == inHost) && len(s) <= spare:
				at += copy(dst[at:], s)
			case room(len(s)) > spare:
				break usual
			case in == inValue || in == inKey:
				at = e.query.encode(dst, at, s)
			case in <= inPath && s != "" && s[0] != '.':
				at = e.segment.encode(dst, at, s)
			default:
				break usual
			}
		} else if n, ok := integer(args[p.next]); ok && (verb == 'd' || verb == 'v') && maxDigits <= spare {
			at = len(strconv.AppendInt(dst[:at], n, 10)) // no mode escapes a digit or '-'
		} else {
			break
		}
		i += len("%s")
		p.verbEnd = i
		p.next++
	}
	b.url, p.at, p.in = b.url[:at], i, in
}

// integer returns the value of an int or int64.
func integer(arg any) (int64, bool) {
	if n, ok := arg.(int); ok {
		return int64(n), true
	}
	n, ok := arg.(int64)
	return n, ok
}

// directive writes the directive at p.at, whatever it is.
func (p *printer) directive(b *Builder, format string, args []any) {
	if strings.HasPrefix(format[p.at:], "%%") {
		b.url.write("%")
		p.at += len("%%")
		return
	}
	d := readDirective(format[p.at:], p.next, len(args))
	switch {
	case d.operand >= 0:
		p.operand(b, &d, args)
	case d.verb == '%':
		b.url.write(d.sprint(args))
	default:
		p.text(b, d.sprint(args))
	}
	p.at += len(d.text)
	p.verbEnd, p.next, p.reordered = p.at, d.next, p.reordered || d.indexed
}
