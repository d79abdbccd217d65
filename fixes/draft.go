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
	// sharedVerbs are the verbs that it changes in a format which is not the call's own.
	sharedVerbs []changedVerb
	failed      bool
	reason      string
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
	d.closeWith(inner.End(), outer.End(), after)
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

// closeWith is replace for text that ends what an earlier edit opened.
func (d *draft) closeWith(from, to token.Pos, text string) {
	d.edits = append(d.edits, edit{start: d.offset(from), end: d.offset(to), text: text, closing: true})
}

func (d *draft) outcome() Outcome {
	if d.failed {
		return Outcome{Reason: d.reason}
	}
	slices.SortStableFunc(d.edits, byPosition)
	fix := &analysis.SuggestedFix{Message: d.title}
	for _, e := range d.edits {
		if d.crlf {
			e.text = strings.ReplaceAll(strings.ReplaceAll(e.text, "\r\n", "\n"), "\n", "\r\n")
			if e.start > 0 && d.src[e.start-1] == '\r' { // it starts inside a line ending
				e.text = strings.TrimPrefix(e.text, "\r")
			}
		}
		fix.TextEdits = append(fix.TextEdits, analysis.TextEdit{Pos: d.tokens.Pos(e.start), End: d.tokens.Pos(e.end), NewText: []byte(e.text)})
	}
	return Outcome{Fix: fix}
}
