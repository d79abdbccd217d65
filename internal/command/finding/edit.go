package finding

import (
	"cmp"
	"slices"
)

// An Edit replaces a range of bytes.
type Edit struct {
	Start, End int
	New        string
	Import     bool // it only changes the imports
}

// Compare orders edits by place.
func (e Edit) Compare(other Edit) int {
	return cmp.Or(cmp.Compare(e.Start, other.Start), cmp.Compare(e.End, other.End))
}

// InOrder returns edits sorted by place. Insertions at one offset keep their order.
func InOrder(edits []Edit) []Edit {
	return slices.SortedStableFunc(slices.Values(edits), Edit.Compare)
}

// Splice applies edits to text, the part of a file that starts at offset base.
func Splice(text []byte, base int, edits []Edit) []byte {
	var out []byte
	done := 0
	for _, edit := range InOrder(edits) {
		out = append(append(out, text[done:edit.Start-base]...), edit.New...)
		done = edit.End - base
	}
	return append(out, text[done:]...)
}
