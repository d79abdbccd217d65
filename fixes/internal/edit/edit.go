// Package edit changes the text of a Go file. It knows nothing of URLs.
//
// A [Change] collects the edits of one fix. A [File] takes in changes one after another, and sees to it that
// any subset of them compiles: none overlap, no import or variable is left unused, and no new name is taken.
package edit

import (
	"cmp"
	"go/token"
	"slices"
)

// An edit replaces the bytes from start to before end.
type edit struct {
	start, end int
	text       string
	opened     token.Pos // where what it ends begins, if it ends something
	shared     bool      // other changes may hold the very same edit, which drivers then make once
}

func (e edit) inserts() bool { return e.start == e.end }

// overlaps is also true of two insertions at one offset, whose order no driver defines.
func (e edit) overlaps(o edit) bool {
	return e.start < o.end && o.start < e.end || e.start == o.start && e.end == o.end
}

func byPosition(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) }

// merge sorts the edits of one change and joins those that touch. It reports whether none overlap.
func merge(edits []edit) (merged []edit, ok bool) {
	// At one offset, the innermost is closed first, and before anything new is opened.
	all := slices.DeleteFunc(slices.Clone(edits), func(e edit) bool { return !e.opened.IsValid() })
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b edit) int { return cmp.Compare(b.opened, a.opened) })
	all = append(all, slices.DeleteFunc(edits, func(e edit) bool { return e.opened.IsValid() })...)
	slices.SortStableFunc(all, byPosition)
	for _, e := range all {
		switch n := len(merged) - 1; {
		case e.inserts() && e.text == "":
		case n >= 0 && merged[n].end > e.start:
			return nil, false
		case n < 0 || merged[n].end < e.start || (merged[n].shared || e.shared) && !merged[n].overlaps(e):
			merged = append(merged, e)
		default:
			merged[n].end, merged[n].text, merged[n].shared = e.end, merged[n].text+e.text, false
		}
	}
	return merged, true
}

// An editSet holds edits by each block of the file that they touch.
type editSet map[int][]edit

const blockSize = 256

func (s editSet) add(e edit) {
	for block := e.start / blockSize; block <= e.end/blockSize; block++ {
		s[block] = append(s[block], e)
	}
}

// clashes reports whether e cannot be made beside the set's edits.
func (s editSet) clashes(e edit) bool {
	for block := e.start / blockSize; block <= e.end/blockSize; block++ {
		if slices.ContainsFunc(s[block], func(o edit) bool { return e.overlaps(o) && (o != e || !e.shared) }) {
			return true
		}
	}
	return false
}

// closesAround reports whether one of the set's edits ends, at the same offset as e, something that began earlier.
func (s editSet) closesAround(e edit) bool {
	return slices.ContainsFunc(s[e.start/blockSize], func(o edit) bool { return e.overlaps(o) && o.opened.IsValid() && o.opened < e.opened })
}
