package fixes

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// addPath adds the segments of head from the first repaired one on, and returns what comes before them.
func (c *chain) addPath(head items) (base items) {
	segments := head.split('/')
	first := slices.IndexFunc(segments, items.repaired)
	if first < 0 {
		return head
	}
	// Path drops the slashes that its argument starts with, so a value that may have some needs text before it.
	if first > 0 && startsWithSlashes(segments[first]) {
		first--
	}
	base = join(segments[:first], "/")
	start, joint := first, "/"
	switch {
	case isSegment(segments[first]) && (first == 1 || first > 1 && len(segments[first-1]) > 0): // not after "//"
		base, joint = base.with("/"), ""
	case isSegment(segments[first]), endsInSlash(base):
		c.fail("")
	case first == 0:
		joint = ""
	}
	for i := first; i < len(segments); i++ {
		segment := segments[i]
		if isSegment(segment) {
			c.addSegments(joint, segments[start:i], true)
			c.call("Segment", c.value(segment, parts.Path))
			start, joint = i+1, ""
		}
	}
	c.addSegments(joint, segments[start:], false)
	return base
}

// endsInSlash reports whether the builder's base may end in a slash, which it would take for the next segment's.
func endsInSlash(base items) bool {
	if len(base) == 0 {
		return false
	}
	last := base[len(base)-1]
	if last.op == nil {
		return strings.HasSuffix(last.text, "/")
	}
	if text, constant := last.value.Constant(); constant {
		return strings.HasSuffix(text, "/")
	}
	p := last.value.Profile() // an empty value leaves the slash before it last
	return isPlainPath(p) && !p.Bytes.Within(shape.Number.Profile().Bytes)
}

// addSegments adds constant segments, and values that keep their slashes, by one call of Path.
func (c *chain) addSegments(joint string, segments []items, more bool) {
	if len(segments) == 0 {
		return
	}
	path := join(segments, "/")
	losesSlash := len(segments[0]) == 0 || segments[0][0].op != nil || more && len(segments[len(segments)-1]) == 0
	if losesSlash {
		c.fail("")
		return
	}
	if more && !path.constant() { // the value may end in a slash, which Segment would take for its own
		path = path.with("/")
	}
	c.call("Path", c.raw(slices.Concat(items{{text: joint}}, path).compact(), parts.Path, true))
}

// isSegment reports whether a stretch between slashes has a value, and is meant to stay one segment.
func isSegment(segment items) bool { return !segment.constant() && !keepsSlashes(segment) }

func keepsSlashes(segment items) bool {
	return slices.ContainsFunc(segment, func(it item) bool { return it.repair != nil && it.repair.Slashes })
}

func startsWithSlashes(segment items) bool { return len(segment) > 0 && keepsSlashes(segment[:1]) }
