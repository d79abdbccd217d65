package encodingrules

// A buffer holds a URL's bytes. An edit writes its new text at the end and
// then moves it into place, so the usual edit, at the end, moves nothing.
//
// The methods reslice and copy but never append: storing append's result
// would force the bytes of every Builder from the stack onto the heap.
type buffer []byte

// reserve makes room for n more bytes.
func (b *buffer) reserve(n int) {
	if cap(*b)-len(*b) < n {
		grown := make(buffer, len(*b), max(len(*b)+n, 2*cap(*b)))
		copy(grown, *b)
		*b = grown
	}
}

// extend lengthens the buffer by n bytes and returns them.
func (b *buffer) extend(n int) []byte {
	b.reserve(n)
	start := len(*b)
	*b = (*b)[:start+n]
	return (*b)[start:]
}

// write adds s as it is.
func (b *buffer) write(s string) {
	copy(b.extend(len(s)), s)
}

// escape adds prefix as it is and then s, encoded.
func (b *buffer) escape(prefix string, e *encoding, s string) {
	if cap(*b)-len(*b) < len(prefix)+room(len(s)) {
		b.reserve(len(prefix) + e.size(s) + padding)
	}
	dst, at := (*b)[:cap(*b)], len(*b)
	for i := 0; i < len(prefix); i++ { // faster than copy, as it is a byte or so
		dst[at] = prefix[i]
		at++
	}
	*b = (*b)[:e.encodeLong(dst, at, s)]
}

// move replaces b[from:to] with the text written since the length was mark,
// and returns by how much the bytes after to have shifted.
func (b *buffer) move(mark, from, to int) (shift int) {
	shift = len(*b) - mark - (to - from)
	if from < mark {
		tail := b.extend(mark - to)
		copy(tail, (*b)[to:])
		copy((*b)[from:], (*b)[mark:])
		*b = (*b)[:mark+shift]
	}
	return shift
}
