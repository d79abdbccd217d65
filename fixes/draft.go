package fixes

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// A draft is one form of a fix while it is written.
type draft struct {
	*file
	manner
	Finding
	fix
	mentions []types.Object // what its new text names
	covers   []extent       // the other expressions whose findings it repairs, and which get the same fix
	undo     []func()       // what gives back the names that it took, if it is not chosen
	failed   bool
}

// A fix is what is kept of a draft. Without edits it is no fix, and has at most a reason.
type fix struct {
	title        string
	edits        []edit
	adds         []string // import paths
	deletes      []*importSpec
	reason       string
	isLastResort bool
}

// fail gives the form up. The reason, if any, is shown when no other form works.
func (d *draft) fail(reason string) {
	d.failed, d.reason = true, cmp.Or(d.reason, reason)
}

// takeOver makes the draft one for another site, whose finding, if it has one, gets the same fix.
func (d *draft) takeOver(site *shape.Site) {
	d.Finding, d.covers = d.findingAt(site), append(d.covers, extentOf(site.Expr))
}

func (d *draft) describe(title string) { d.title = cmp.Or(d.title, title) }

func (d *draft) replaceAt(start, end int, text string) {
	d.edits = append(d.edits, edit{start: start, end: end, text: text})
}

func (d *draft) replace(from, to token.Pos, text string) {
	if from < d.syntax.FileStart || to > d.syntax.FileEnd {
		d.fail("")
	}
	d.replaceAt(d.offset(from), d.offset(to), text)
}

// around puts text before and after inner, in place of what outer has there.
func (d *draft) around(outer, inner ast.Node, before, after string) {
	d.replace(outer.Pos(), inner.Pos(), before)
	d.closeWith(inner.End(), outer.End(), after)
}

// copyOf returns the source of an expression that is to be read again at pos.
func (d *draft) copyOf(e ast.Expr, pos token.Pos) string {
	if !d.holds(e) || !d.pure(e) {
		d.fail("")
		return ""
	}
	return d.sourceAt(e, pos)
}

// sourceAt returns the source of an expression, if its names mean the same at pos.
func (d *draft) sourceAt(e ast.Expr, pos token.Pos) string {
	ast.PreorderStack(e, nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && (len(stack) == 0 || !refs.IsSelected(id, stack[len(stack)-1])) {
			d.mention(d.info.Uses[id])
			if d.resolves(id.Name, pos) != d.info.Uses[id] {
				d.fail("")
			}
		}
		return true
	})
	return d.text(e)
}

func (d *draft) mention(obj types.Object) {
	if obj = d.imports.owner(obj); !slices.Contains(d.mentions, obj) {
		d.mentions = append(d.mentions, obj)
	}
}

// closeWith is replace for text that ends what an earlier edit opened.
func (d *draft) closeWith(from, to token.Pos, text string) {
	d.edits = append(d.edits, edit{start: d.offset(from), end: d.offset(to), text: text, closing: true})
}
