package encodingrules

import (
	"net/url"
	"slices"
	"strings"
)

// A Mode is a percent-encoding. Every mode keeps ASCII letters and digits,
// works on bytes, valid UTF-8 or not, and writes upper-case hex digits.
type Mode uint8

const (
	// Component keeps !'()*-._~ and writes a space as %20, like
	// JavaScript's encodeURIComponent.
	Component Mode = iota
	// Form keeps *-._ and writes a space as +, like an HTML form and
	// JavaScript's URLSearchParams.
	Form
	// Strict keeps -._~, the unreserved characters of RFC 3986, and writes a
	// space as %20, as SigV4 and OAuth 1.0 require.
	Strict
)

// Escape returns s encoded. It allocates only if that changes s.
func (m Mode) Escape(s string) string {
	e := m.encoding()
	if e.keeps(s) {
		return s
	}
	var out strings.Builder
	out.Grow(e.size(s))
	var scratch [maxExpansion * 64]byte
	for len(s) > 0 {
		n := min(len(s), len(scratch)/maxExpansion)
		out.Write(scratch[:e.encode(scratch[:], 0, s[:n])])
		s = s[n:]
	}
	return out.String()
}

// Append appends s, encoded, to dst. It allocates only if dst lacks the room.
func (m Mode) Append(dst []byte, s string) []byte {
	e := m.encoding()
	dst = slices.Grow(dst, e.size(s))
	return dst[:e.encode(dst[:cap(dst)], len(dst), s)]
}

// Unescape decodes s. A '+' is a space in [Form] only. A '%' without two hex
// digits after it gives a [url.EscapeError].
func (m Mode) Unescape(s string) (string, error) {
	if m == Form {
		return url.QueryUnescape(s)
	}
	return url.PathUnescape(s)
}

// encoding returns the mode's table. An undefined mode acts as Strict.
func (m Mode) encoding() *encoding {
	return &encodings[min(m, Strict)]
}

// outsideQuery returns the mode for the parts in which '+' is no space.
func (m Mode) outsideQuery() Mode {
	if m == Form {
		return Strict
	}
	return m
}
