package fixes

import (
	"go/ast"
	"go/format"
	"slices"
	"strings"
	"sync"
)

// maxTidied bounds the text that is formatted for one fix.
const maxTidied = 8 << 10

// A region is source text that gofmt lays out in the same way by itself, after its context.
type region struct {
	start, end int
	context    string
}

// tidy gives the fix the white space that gofmt would write: around operators, where it depends on their depth;
// in aligned columns; and in a function that has outgrown its one line.
// It reports whether that holds both with and without the fixes chosen so far.
func (d *draft) tidy() bool {
	r, ok := d.region()
	if !ok {
		return true
	}
	wasClean := sync.OnceValue(func() bool { return len(r.changes(string(d.src[r.start:r.end]), -1)) == 0 })
	text, origins := d.preview(r, d.edits)
	brace := d.sharedOneLiner()
	clean := true
	var spacing []edit
	for _, change := range slices.Backward(r.changes(text, slices.Index(origins, origin{source: brace}))) {
		inSource, made := d.makeChange(change, origins, wasClean)
		spacing, clean = append(spacing, inSource...), clean && (made || startsComment(text[change.end:]))
	}
	d.edits, _ = normalized(append(d.edits, spacing...))
	others := slices.DeleteFunc(d.taken.near(r.start, r.end), func(e edit) bool { return e.end <= r.start || e.start >= r.end })
	if len(others) > 0 && clean {
		together := slices.SortedFunc(slices.Values(slices.Concat(others, d.edits)), byPosition)
		text, _ = d.preview(r, slices.Compact(together))
		clean = !slices.ContainsFunc(r.changes(text, -1), func(c edit) bool { return !startsComment(text[c.end:]) })
	}
	return clean || !wasClean()
}

func startsComment(text string) bool { return strings.HasPrefix(text, "//") }

// region returns the smallest statement or declaration outside which the edits change no layout.
// If that is too long, it makes do with less.
func (d *draft) region() (r region, ok bool) {
	wholeLines := false
	first, last := d.edits[0].start, d.edits[len(d.edits)-1].end
	for n := d.Expr; n != nil; n = d.Refs.Parent(n) {
		start, end := d.offset(n.Pos()), d.offset(n.End())
		if end-start > maxTidied {
			break
		}
		if d.startsLine(start) && d.standsAlone(n) {
			r, wholeLines = region{start: d.lineStart(start), end: d.lineEnd(end)}, true
			nearComment := d.commented(d.lineStart(r.start-1), d.lineEnd(r.end))
			if r.start <= first && last <= r.end && !nearComment {
				break
			}
		} else if !wholeLines && d.isOutermostExpr(n) {
			r = region{start, end, d.indentation(n.Pos()) + "_ = "}
		}
	}
	return r, r.end > 0 && r.end-r.start <= 2*maxTidied
}

// standsAlone reports whether gofmt can format n by itself.
func (f *file) standsAlone(n ast.Node) bool {
	switch n.(type) {
	case *ast.CaseClause, *ast.CommClause:
		return false
	}
	return f.siblings(n) != nil || f.Refs.Parent(n) == nil
}

// isOutermostExpr reports whether n is an expression whose spacing depends on no other around it.
func (f *file) isOutermostExpr(n ast.Node) bool {
	if _, ok := n.(ast.Expr); !ok || isKeyValue(n) {
		return false
	}
	parent, nested := f.Refs.Parent(n).(ast.Expr)
	_, element := parent.(*ast.CompositeLit)
	return !nested || element || isKeyValue(parent)
}

func isKeyValue(n ast.Node) bool {
	_, ok := n.(*ast.KeyValueExpr)
	return ok
}

// sharedOneLiner returns the offset of the brace of a one-line function that another fix lengthens too, or -1.
// Such a function is spread over lines, since it might fit on one with either fix and not with both.
func (d *draft) sharedOneLiner() int {
	for n := d.Expr; n != nil; n = d.Refs.Parent(n) {
		if body, ok := n.(*ast.BlockStmt); ok && d.line(body.Lbrace) == d.line(body.Rbrace) {
			start, end := d.offset(body.Lbrace), d.offset(body.Rbrace)
			if slices.ContainsFunc(d.taken.near(start, end), func(e edit) bool { return start < e.start && e.end <= end }) {
				return start
			}
		}
	}
	return -1
}

// An origin tells where a byte of new text comes from: an offset in the source, or in the text of an edit.
type origin struct {
	source int
	edit   *edit
	index  int
}

// preview returns a region's text after those of the edits that are inside it.
func (f *file) preview(r region, edits []edit) (string, []origin) {
	size := r.end - r.start
	for _, e := range edits {
		size += len(e.text)
	}
	text, origins := make([]byte, 0, size), make([]origin, 0, size)
	at := r.start
	keepUpTo := func(end int) {
		for ; at < end; at++ {
			text, origins = append(text, f.src[at]), append(origins, origin{source: at})
		}
	}
	for i, e := range edits {
		if e.start < at || e.end > r.end {
			continue
		}
		keepUpTo(e.start)
		for j := range len(e.text) {
			text, origins = append(text, e.text[j]), append(origins, origin{edit: &edits[i], index: j})
		}
		at = e.end
	}
	keepUpTo(r.end)
	return string(text), origins
}

// makeChange replaces white space of the previewed text. What is the source's own it changes only if allowed to,
// by edits that it returns.
func (d *draft) makeChange(change edit, origins []origin, allowed func() bool) (inSource []edit, ok bool) {
	old, place := origins[change.start:change.end], origins[change.start]
	if before := origins[change.start-1]; before.edit != nil && change.inserts() {
		place = origin{edit: before.edit, index: before.index + 1}
	}
	if place.edit == nil {
		inSource = append(inSource, edit{start: place.source, end: place.source, text: change.text})
	}
	for _, o := range old {
		if o.edit == nil {
			inSource = append(inSource, edit{start: o.source, end: o.source + 1})
		}
	}
	inSource, _ = normalized(inSource)
	for i := range inSource {
		if inSource[i].shared = true; !allowed() || d.taken.clashes(inSource[i]) {
			return nil, false
		}
	}
	for _, o := range slices.Backward(old) {
		if o.edit != nil {
			o.edit.text = o.edit.text[:o.index] + o.edit.text[o.index+1:]
		}
	}
	if e := place.edit; e != nil {
		e.text = e.text[:place.index] + change.text + e.text[place.index:]
	}
	return inSource, true
}

const whiteSpace = " \t\r\n"

// changes returns the changes that gofmt makes to the white space between the tokens of text.
// Unless breakAfter is negative, a line ends after that byte.
func (r region) changes(text string, breakAfter int) (changes []edit) {
	input := text
	if breakAfter >= 0 {
		input = text[:breakAfter+1] + "\n" + text[breakAfter+1:]
	}
	formatted, err := format.Source([]byte(r.context + input))
	want, ok := strings.CutPrefix(string(formatted), r.context)
	if err != nil || !ok {
		return nil
	}
	for i := 0; ; i, want = i+1, want[1:] {
		start, rest := i, strings.TrimLeft(want, whiteSpace)
		i = len(text) - len(strings.TrimLeft(text[i:], whiteSpace))
		gap := want[:len(want)-len(rest)]
		if want = rest; i == len(text) || want == "" || text[i] != want[0] {
			return changes
		}
		if start > 0 && strings.ReplaceAll(text[start:i], "\r", "") != gap {
			changes = append(changes, edit{start: start, end: i, text: gap})
		}
	}
}
