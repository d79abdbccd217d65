package encodingrules

import "strings"

// Text is encoded into scratch space on the stack, at most this many bytes at
// a time. There are two sizes because Go must zero the space first.
const (
	shortChunk = 32
	longChunk  = 256
)

// escape returns s encoded: s itself if no byte changes.
func (e *encoding) escape(s string) string {
	rest := s
	for ; len(rest) > 8; rest = rest[8:] {
		if sum8(&e.changes, rest) != 0 {
			return e.escapeChanged(s)
		}
	}
	for _, c := range []byte(rest) {
		if e.changes[c] != 0 {
			return e.escapeChanged(s)
		}
	}
	return s
}

// escapeChanged returns s encoded, in one allocation.
func (e *encoding) escapeChanged(s string) string {
	if len(s) <= shortChunk {
		var scratch [shortChunk*tripletLen + padding]byte
		return string(scratch[:e.encode(scratch[:], 0, s)])
	}
	var scratch [longChunk*tripletLen + padding]byte
	var out strings.Builder
	for s != "" {
		n := min(len(s), longChunk)
		encoded := scratch[:e.encodeLong(scratch[:], 0, s[:n])]
		s = s[n:]
		if out.Len() == 0 {
			rest := tripletLen * len(s) // close enough for text that doubles
			if len(encoded) < 2*n {
				rest = e.size(s)
			}
			out.Grow(len(encoded) + rest)
		}
		out.Write(encoded)
	}
	return out.String()
}

// append appends s, encoded, to dst. The scratch space keeps the padding out
// of dst's spare capacity.
func (e *encoding) append(dst []byte, s string) []byte {
	var scratch [shortChunk*tripletLen + padding]byte
	for s != "" {
		n := min(len(s), shortChunk)
		dst = append(dst, scratch[:e.encodeLong(scratch[:], 0, s[:n])]...)
		s = s[n:]
	}
	return dst
}
