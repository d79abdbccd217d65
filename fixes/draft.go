package fixes

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// An edit replaces the bytes from start to before end.
type edit struct {
	start, end int
	text       string
	closing    bool // it ends what an earlier edit opened
}

func (e edit) overlaps(o edit) bool {
	return e.start < o.end && o.start < e.end || e.start == o.start && e.end == o.end
}

// A draft is one form of a fix while it is written.
type draft struct {
	*file
	form
	Finding
	title   string
	edits   []edit
	emits   map[types.Object]bool // what its new text mentions
	adds    []string              // the import paths that it adds
	deletes []*importSpec
	failed  bool
	reason  string
}

// fail gives the form up. The reason, if any, is shown when no other form works.
func (d *draft) fail(reason string) {
	d.failed, d.reason = true, cmp.Or(d.reason, reason)
}

func (d *draft) describe(title string) { d.title = cmp.Or(d.title, title) }

func (d *draft) replaceAt(start, end int, text string) {
	d.edits = append(d.edits, edit{start: start, end: end, text: text})
}

func (d *draft) replace(from, to token.Pos, text string) {
	d.replaceAt(d.offset(from), d.offset(to), text)
}

// around puts text before and after inner, in place of what outer has there.
func (d *draft) around(outer, inner ast.Node, before, after string) {
	if !d.holds(outer) {
		d.fail("")
		return
	}
	d.replace(outer.Pos(), inner.Pos(), before)
	d.edits = append(d.edits, edit{d.offset(inner.End()), d.offset(outer.End()), after, true})
}

// copyOf returns the source of an expression that is to be read again at pos.
func (d *draft) copyOf(e ast.Expr, pos token.Pos) string {
	if !d.holds(e) || !d.pure(e) {
		d.fail("")
		return ""
	}
	ast.PreorderStack(e, nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && !isSelected(id, stack) {
			d.mention(d.info.Uses[id])
			if d.resolves(id.Name, pos) != d.info.Uses[id] {
				d.fail("")
			}
		}
		return true
	})
	return d.text(e)
}

func isSelected(id *ast.Ident, stack []ast.Node) bool {
	if len(stack) == 0 {
		return false
	}
	selector, _ := stack[len(stack)-1].(*ast.SelectorExpr)
	return selector != nil && selector.Sel == id
}

func (d *draft) mention(obj types.Object) {
	if d.emits == nil {
		d.emits = map[types.Object]bool{}
	}
	d.emits[d.imports.owner(obj)] = true
}

// pure reports whether evaluating e has no effect.
func (f *file) pure(e ast.Expr) bool {
	pure := true
	ast.Inspect(e, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			pure = pure && (f.info.Types[n.Fun].IsType() || f.info.Types[n].Value != nil)
		case *ast.UnaryExpr:
			pure = pure && n.Op != token.ARROW
		case *ast.FuncLit:
			pure = false
		}
		return pure
	})
	return pure
}

// accept checks the draft against the fixes chosen so far and, if it fits, makes it one of them.
func (d *draft) accept() bool {
	if !d.normalize() {
		return false
	}
	for i, e := range d.edits {
		if e.start < e.end && d.commented(e.start, e.end) {
			d.fail("the repair would remove a comment")
			return false
		}
		if d.clashes(e) && e.start == e.end { // take in the neighbour on the outside
			if e.closing {
				e.end, e.text = e.end+1, e.text+string(d.src[e.end])
			} else {
				e.start, e.text = e.start-1, string(d.src[e.start-1])+e.text
			}
			d.edits[i] = e
		}
		if d.clashes(e) {
			return false
		}
	}
	dropped := d.drops()
	if !d.keepsUsed(dropped) {
		return false
	}
	d.respace()
	for obj, n := range dropped {
		d.dropped[obj] += n
	}
	for _, e := range d.edits {
		for block := e.start >> blockBits; block <= e.end>>blockBits; block++ {
			d.taken[block] = append(d.taken[block], e)
		}
	}
	return true
}

// blockBits sizes the blocks by which accepted edits are looked up.
const blockBits = 8

func (f *file) clashes(e edit) bool {
	for block := e.start >> blockBits; block <= e.end>>blockBits; block++ {
		if slices.ContainsFunc(f.taken[block], e.overlaps) {
			return true
		}
	}
	return false
}

// normalize sorts the edits and merges those that touch. It reports whether none overlap.
func (d *draft) normalize() bool {
	var opening, closing []edit
	for _, e := range d.edits {
		if e.closing {
			closing = append(closing, e)
		} else {
			opening = append(opening, e)
		}
	}
	slices.Reverse(closing)
	all := append(closing, opening...)
	slices.SortStableFunc(all, func(a, b edit) int { return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end)) })
	d.edits = nil
	for _, e := range all {
		switch n := len(d.edits); {
		case e.start == e.end && e.text == "":
		case n == 0 || d.edits[n-1].end < e.start:
			d.edits = append(d.edits, e)
		case d.edits[n-1].end == e.start:
			d.edits[n-1].end, d.edits[n-1].text = e.end, d.edits[n-1].text+e.text
		default:
			return false
		}
	}
	return true
}

func (d *draft) outcome() Outcome {
	if d.failed {
		return Outcome{Reason: d.reason}
	}
	slices.SortStableFunc(d.edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end)) })
	fix := &analysis.SuggestedFix{Message: d.title}
	for _, e := range d.edits {
		if d.crlf {
			e.text = strings.ReplaceAll(strings.ReplaceAll(e.text, "\r\n", "\n"), "\n", "\r\n")
		}
		fix.TextEdits = append(fix.TextEdits, analysis.TextEdit{Pos: d.tokens.Pos(e.start), End: d.tokens.Pos(e.end), NewText: []byte(e.text)})
	}
	return Outcome{Fix: fix}
}
