package fixes

import (
	"go/ast"
	"slices"
	"strings"
	"sync"
)

// maxTidied bounds the text that is formatted for one fix.
const maxTidied = 8 << 10

// tidy gives the fix the white space that gofmt would write: around operators, where it depends on their depth;
// in aligned columns; and in a function that has outgrown its one line.
// It reports whether that holds both with and without the fixes chosen so far.
func (d *draft) tidy() bool {
	r, ok := d.region()
	if !ok {
		return true
	}
	wasClean := sync.OnceValue(func() bool { return len(r.changes(string(d.src[r.start:r.end]), -1)) == 0 })
	clean := d.respace(r, wasClean)
	if others := d.taken.within(r.start, r.end); len(others) > 0 && clean {
		together := slices.SortedFunc(slices.Values(slices.Concat(others, d.edits)), byPosition)
		text := d.preview(r, slices.Compact(together))
		clean = !slices.ContainsFunc(r.changes(text, -1), func(c edit) bool { return !startsComment(text[c.end:]) })
	}
	return clean || !wasClean()
}

// respace makes gofmt's changes to the region as this fix alone leaves it, and reports whether it could make all that count.
func (d *draft) respace(r region, wasClean func() bool) (clean bool) {
	text, breakAfter := d.preview(r, d.edits), -1
	if brace := d.sharedOneLiner(); brace >= 0 {
		breakAfter = slices.Index(r.origins(d.edits), origin{source: brace})
	}
	changes := r.changes(text, breakAfter)
	if len(changes) == 0 {
		return true
	}
	clean = true
	origins := r.origins(d.edits)
	var spacing []edit
	for _, change := range slices.Backward(changes) {
		inSource, made := d.makeChange(change, origins, wasClean)
		spacing, clean = append(spacing, inSource...), clean && (made || startsComment(text[change.end:]))
	}
	d.edits, _ = normalized(append(d.edits, spacing...))
	return clean
}

func startsComment(text string) bool { return strings.HasPrefix(text, "//") }

// region returns the smallest statement or declaration outside which the edits change no layout.
// If that is too long, it makes do with less.
func (d *draft) region() (r region, ok bool) {
	wholeLines := false
	first, last := d.edits[0].start, d.edits[len(d.edits)-1].end
	for n := d.Expr; n != nil; n = d.refs.Parent(n) {
		start, end := d.offset(n.Pos()), d.offset(n.End())
		if end-start > maxTidied {
			break
		}
		if d.startsLine(start) && d.standsAlone(n) {
			r, wholeLines = region{d.lineStart(start), d.lineEnd(end), statements, len(d.indentation(n.Pos()))}, true
			if d.refs.Parent(n) == nil {
				r.frame, r.depth = declarations, 0
			}
			nearComment := d.commented(d.lineStart(r.start-1), d.lineEnd(r.end))
			if r.start <= first && last <= r.end && !nearComment {
				break
			}
		} else if !wholeLines && d.isOutermostExpr(n) {
			r = region{start, end, expression, len(d.indentation(n.Pos()))}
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
	return f.siblings(n) != nil || f.refs.Parent(n) == nil
}

// isOutermostExpr reports whether n is an expression whose spacing depends on no other around it.
func (f *file) isOutermostExpr(n ast.Node) bool {
	if _, ok := n.(ast.Expr); !ok || isKeyValue(n) {
		return false
	}
	parent, nested := f.refs.Parent(n).(ast.Expr)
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
	for n := d.Expr; n != nil; n = d.refs.Parent(n) {
		if body, ok := n.(*ast.BlockStmt); ok && d.line(body.Lbrace) == d.line(body.Rbrace) {
			start, end := d.offset(body.Lbrace), d.offset(body.Rbrace)
			if d.taken.has(start, end, func(e edit) bool { return start < e.start && e.end <= end }) {
				return start
			}
		}
	}
	return -1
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
