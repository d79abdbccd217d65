package encodingrules

import "strings"

// maxExpansion is the most bytes that one byte is encoded as.
const maxExpansion = len("%FF")

// An encoding holds, for each byte, the byte that stands for it, or 0 if it
// is percent-encoded.
type encoding [256]byte

var encodings = [...]encoding{
	Component: newEncoding("!'()*-._~", 0),
	Form:      newEncoding("*-._", '+'),
	Strict:    newEncoding("-._~", 0),
}

func newEncoding(punctuation string, space byte) (e encoding) {
	const alphanumerics = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	for c := range e {
		if strings.IndexByte(alphanumerics+punctuation, byte(c)) >= 0 {
			e[c] = byte(c)
		}
	}
	e[' '] = space
	return e
}

// keeps reports whether s is its own encoding.
func (e *encoding) keeps(s string) bool {
	for i := range len(s) {
		if c := s[i]; c == 0 || e[c] != c {
			return false
		}
	}
	return true
}

// size returns the length of s once encoded.
func (e *encoding) size(s string) int {
	n := len(s)
	for i := range len(s) {
		if e[s[i]] == 0 {
			n += 2
		}
	}
	return n
}

// encode writes s, encoded, at dst[at:] and returns where it ends.
func (e *encoding) encode(dst []byte, at int, s string) int {
	const hex = "0123456789ABCDEF"
	for i := range len(s) {
		c := s[i]
		if kept := e[c]; kept != 0 {
			dst[at] = kept
			at++
		} else {
			dst[at], dst[at+1], dst[at+2] = '%', hex[c>>4], hex[c&15]
			at += 3
		}
	}
	return at
}
