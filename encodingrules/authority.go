package encodingrules

import "bytes"

// User writes "name:password@" before the host, in place of any credentials
// there. A URL with no host stays as it is, and [Builder.Build] refuses it.
func (b *Builder) User(name, password string) *Builder {
	userinfo, host, ok := findHost(b.url[:b.pathEnd])
	if !ok {
		b.fail(ErrNoHost)
		return b
	}
	mark, e := len(b.url), b.mode.encodings().segment
	b.url.escape("", e, name)
	b.url.escape(":", e, password)
	b.url.write("@")
	b.placeBeforeQuery(mark, userinfo, host)
	return b
}

// findHost returns where the userinfo and the host start in head, a URL
// without query and fragment, and whether it has a host.
func findHost(head []byte) (userinfo, host int, ok bool) {
	userinfo = schemeLen(head)
	if !bytes.HasPrefix(head[userinfo:], []byte("//")) {
		return 0, 0, false
	}
	userinfo += len("//")
	authority := head[userinfo:]
	if end := bytes.IndexAny(authority, `/\`); end >= 0 {
		authority = authority[:end]
	}
	n := bytes.LastIndexByte(authority, '@') + 1
	return userinfo, userinfo + n, n < len(authority) && authority[n] != ':'
}

// schemeLen returns the length of the "scheme:" that s starts with, or 0.
func schemeLen(s []byte) int {
	for i, c := range s {
		switch {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z':
		case i == 0:
			return 0
		case c == ':':
			return i + 1
		case '0' <= c && c <= '9', c == '+', c == '-', c == '.':
		default:
			return 0
		}
	}
	return 0
}
