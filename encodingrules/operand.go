package encodingrules

import (
	"bytes"
	"net/url"
)

// operand writes what d prints, as the type of its argument demands.
func (p *printer) operand(b *Builder, d *directive, args []any) {
	switch arg := args[d.operand].(type) {
	case Raw:
		b.url.write(d.sprint(args))
		return
	case Path:
		p.path(b, d.sprint(args))
		return
	case url.Values:
		if d.verb == 's' || d.verb == 'v' {
			p.values(b, arg)
			return
		}
	}
	p.text(b, d.sprint(args))
}

// text writes s, escaped for its part.
func (p *printer) text(b *Builder, s string) {
	switch e, in := b.mode.encodings(), p.part(); {
	case p.at == 0, in == inScheme, in == inHost:
		b.url.write(s)
	case in == inKey, in == inValue:
		b.url.escape("", e.query, s)
	case in == inFragment:
		b.url.escape("", e.fragment, s)
	case in == inUserinfo:
		b.url.escape("", e.segment, s)
	default:
		p.segment(b, s)
	}
}

// path writes s with its slashes, except in the userinfo, which one would end.
// It is never the base.
func (p *printer) path(b *Builder, s string) {
	if p.part() == inUserinfo {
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
	case s != "" && (p.at == p.verbEnd || p.in == inHost) && endsInHost(b.url):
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

// keepPathFromHost writes "/%2F" for a "//" with which operands have made the
// path start, since that would start a host.
func (p *printer) keepPathFromHost(b *Builder) {
	if at := schemeLen(b.url); p.firstSegment <= at+1 && bytes.HasPrefix(b.url[at:], []byte("//")) {
		mark := len(b.url)
		b.url.write("%2F")
		b.url.move(mark, at+1, at+2)
	}
}
