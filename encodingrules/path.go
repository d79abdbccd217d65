package encodingrules

import "strings"

// Segment adds s to the path as one segment, so a '/' in it is escaped. It
// joins with exactly one '/', and adds none to an empty base.
//
// Each dot of "." and ".." is written %2E. [Builder.Build] refuses those two
// and an empty s.
func (b *Builder) Segment(s string) *Builder {
	// The usual case needs no calls: a plain segment after a plain one, with
	// nothing to move and room to spare.
	e, at := b.mode.encodings().segment, len(b.url)
	if s != "" && s[0] != '.' && at > 0 && e.changes[b.url[at-1]] == 0 && b.canAppend(b.pathEnd, len(s)) {
		dst := b.url[:cap(b.url)]
		dst[at] = '/'
		at = e.encode(dst, at+1, s)
		b.url = b.url[:at]
		b.pathEnd, b.queryEnd, b.emptySegment = at, at, false
		return b
	}
	if s == "" {
		b.fail(ErrEmptySegment)
	}
	b.addSegment(s)
	return b
}

// Path adds the segments of p, keeping the slashes between and after them. It
// joins like [Builder.Segment]: the slashes that p starts with become the one
// joint. On an empty base they are kept, except that "//", which would start a
// host, is written "/%2F".
//
// [Builder.Build] refuses an empty p, a doubled slash and a dot segment.
func (b *Builder) Path(p string) *Builder {
	if p == "" {
		return b.Segment(p)
	}
	if b.pathEnd > 0 || b.emptySegment {
		p = strings.TrimLeft(p, "/")
	}
	if strings.Contains(p, "//") {
		b.fail(ErrEmptySegment)
	}
	for start := 0; start <= len(p); {
		end := start + indexOrLen(p[start:], '/')
		b.addSegment(p[start:end])
		start = end + 1
	}
	b.emptySegment = false
	return b
}

func (b *Builder) addSegment(s string) {
	mark := len(b.url)
	b.writeSegment(b.joint(), s)
	b.placeBeforeQuery(mark, b.pathEnd, b.pathEnd)
	b.emptySegment = s == ""
}

// writeSegment writes joint and the segment s at the URL's end.
func (b *Builder) writeSegment(joint, s string) {
	if s == "." || s == ".." {
		b.fail(ErrDotSegment)
		b.url.write(joint + strings.Repeat("%2E", len(s)))
	} else {
		b.url.escape(joint, b.mode.encodings().segment, s)
	}
}

// joint returns what goes between the path and a new segment. Where the
// segment would be read as the host, that is an escaped slash.
func (b *Builder) joint() string {
	head := b.url[:b.pathEnd]
	joint := "/"
	if !b.emptySegment && (len(head) == 0 || head[len(head)-1] == '/') {
		joint = ""
	}
	scheme, slashes, ok := beforeHost(head)
	switch {
	case !ok:
		return joint
	case needsHost(scheme), len(scheme) == 0 && slashes > 1, slashes == 1 && joint == "/":
		b.fail(ErrNoHost)
		return "%2F"
	case slashes == 2:
		return "/" // ends the empty host of "file://"
	}
	return joint
}

// beforeHost reports whether a browser reads head as no more than an optional
// scheme and a run of slashes, and returns those. Browsers take a backslash
// for a slash and skip tabs and line breaks.
func beforeHost(head []byte) (scheme []byte, slashes int, ok bool) {
	for ; len(head) > 0; head = head[:len(head)-1] {
		switch c := head[len(head)-1]; {
		case c == '/' || c == '\\':
			slashes++
		case c == ':':
			for _, c := range head {
				if !isBlank(c) {
					scheme = append(scheme, c)
				}
			}
			return scheme, slashes, schemeLen(scheme) == len(scheme)
		case !isBlank(c):
			return nil, 0, false
		}
	}
	return nil, slashes, true
}

func isBlank(c byte) bool { return c <= ' ' }

// needsHost reports whether browsers take whatever follows scheme for a host,
// however many slashes come between.
func needsHost(scheme []byte) bool {
	switch strings.ToLower(string(scheme)) {
	case "http:", "https:", "ws:", "wss:", "ftp:":
		return true
	}
	return false
}
