package fixes

import (
	"cmp"
	"slices"
)

// An edit replaces the bytes from start to before end.
type edit struct {
	start, end int
	text       string
	closing    bool // it ends what an earlier edit opened
	shared     bool // other fixes may hold the very same edit, which drivers then make once
}

func (e edit) inserts() bool { return e.start == e.end }

// overlaps is also true of two insertions at one offset, whose order no driver defines.
func (e edit) overlaps(o edit) bool {
	return e.start < o.end && o.start < e.end || e.start == o.start && e.end == o.end
}

func byPosition(a, b edit) int {
	return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end))
}

// normalized sorts one fix's edits and merges those that touch. It reports whether none overlap.
func normalized(edits []edit) (merged []edit, ok bool) {
	// At one offset, what was opened last is closed first, and before anything new is opened.
	all := make([]edit, 0, len(edits))
	for _, e := range slices.Backward(edits) {
		if e.closing {
			all = append(all, e)
		}
	}
	for _, e := range edits {
		if !e.closing {
			all = append(all, e)
		}
	}
	slices.SortStableFunc(all, byPosition)
	merged = all[:0]
	for _, e := range all {
		if e.inserts() && e.text == "" {
			continue
		}
		if len(merged) > 0 {
			last := &merged[len(merged)-1]
			if last.end > e.start {
				return nil, false
			}
			if apart := last.end < e.start || (last.shared || e.shared) && !last.overlaps(e); !apart {
				last.end, last.text, last.shared = e.end, last.text+e.text, false
				continue
			}
		}
		merged = append(merged, e)
	}
	return merged, true
}

// An editSet holds the edits of the fixes chosen so far, by each block of the file that they touch.
type editSet map[int][]edit

const blockSize = 256

func (s editSet) add(e edit) {
	for block := e.start / blockSize; block <= e.end/blockSize; block++ {
		if !slices.Contains(s[block], e) {
			s[block] = append(s[block], e)
		}
	}
}

// has reports whether ok holds for an edit in the blocks from one offset to another.
func (s editSet) has(start, end int, ok func(edit) bool) bool {
	for block := start / blockSize; block <= end/blockSize; block++ {
		if slices.ContainsFunc(s[block], ok) {
			return true
		}
	}
	return false
}

// within returns the edits that change something between two offsets, in order.
func (s editSet) within(start, end int) (edits []edit) {
	for block := start / blockSize; block <= end/blockSize; block++ {
		for _, e := range s[block] {
			if start < e.end && e.start < end {
				edits = append(edits, e)
			}
		}
	}
	slices.SortFunc(edits, byPosition)
	return slices.Compact(edits)
}

// clashes reports whether e cannot be made beside the set's edits.
func (s editSet) clashes(e edit) bool {
	return s.has(e.start, e.end, func(o edit) bool { return e.overlaps(o) && (o != e || !e.shared) })
}
