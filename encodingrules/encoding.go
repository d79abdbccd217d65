package encodingrules

import "encoding/binary"

// A triplet is "%XX". It is padded to the four bytes that a processor stores at once.
const (
	tripletLen = len("%XX")
	padding    = 4 - tripletLen
)

// An encoding is a Mode as tables, indexed by the byte to encode.
type encoding struct {
	singles  [256]byte   // the one byte written for it, or 0 if a triplet is
	triplets [256]uint32 // in little-endian order
	widths   [256]uint8  // how many bytes are written
	changes  [256]uint8  // 1 unless it is written as itself
}

// newEncoding returns the encoding that keeps letters, digits and punctuation,
// and writes a space as the given byte unless that is 0.
func newEncoding(punctuation string, space byte) *encoding {
	const (
		hex           = "0123456789ABCDEF"
		alphanumerics = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	)
	e := new(encoding)
	for c := range e.triplets {
		e.triplets[c] = binary.LittleEndian.Uint32([]byte{'%', hex[c>>4], hex[c&15], 0})
		e.widths[c], e.changes[c] = 3, 1
	}
	for _, c := range []byte(alphanumerics + punctuation) {
		e.singles[c], e.widths[c], e.changes[c] = c, 1, 0
	}
	if space != 0 {
		e.singles[' '], e.widths[' '] = space, 1
	}
	return e
}

// size returns the length of s once encoded.
func (e *encoding) size(s string) (n int) {
	for ; len(s) > 8; s = s[8:] {
		n += int(sum8(&e.widths, s))
	}
	for i := 0; i < len(s); i++ {
		n += int(e.widths[s[i]])
	}
	return n
}

// sum8 adds up the table's entries for the first eight bytes of s.
func sum8(t *[256]uint8, s string) uint8 {
	return t[s[0]] + t[s[1]] + t[s[2]] + t[s[3]] + t[s[4]] + t[s[5]] + t[s[6]] + t[s[7]]
}

// put writes c, encoded, at dst[at:] and returns where it ends. There must be
// room after that for the padding.
func (e *encoding) put(dst []byte, at int, c byte) int {
	if single := e.singles[c]; single != 0 {
		dst[at] = single
		return at + 1
	}
	binary.LittleEndian.PutUint32(dst[at:at+4], e.triplets[c])
	return at + tripletLen
}

// encode is put for each byte of s. It is small enough to be inlined.
func (e *encoding) encode(dst []byte, at int, s string) int {
	for _, c := range []byte(s) {
		at = e.put(dst, at, c)
	}
	return at
}

// encodeLong is encode, unrolled.
func (e *encoding) encodeLong(dst []byte, at int, s string) int {
	for ; len(s) > 4; s = s[4:] {
		at = e.put(dst, at, s[0])
		at = e.put(dst, at, s[1])
		at = e.put(dst, at, s[2])
		at = e.put(dst, at, s[3])
	}
	return e.encode(dst, at, s)
}

// room returns the space that encoding any n bytes can need.
func room(n int) int {
	return n*tripletLen + padding
}
