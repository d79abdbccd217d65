package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/refs"
)

// A Change is the edits of one fix. Once it has failed, further edits are harmless and lead to nothing.
type Change struct {
	File *File
	// LastResort is set if the change writes what no reviewer would.
	LastResort bool
	// Reason tells why it failed, if the user can do something about that.
	Reason string

	at       ast.Node
	failed   bool
	edits    []edit
	mentions []types.Object       // the imports and variables that its new text names
	drops    map[types.Object]int // the reads that it removes
	adds     []string             // import paths
	deletes  []*importSpec
}

// Fail gives the change up. The reason may be empty.
func (c *Change) Fail(reason string) { c.failed, c.Reason = true, cmp.Or(c.Reason, reason) }

// Failed reports whether the change was given up.
func (c *Change) Failed() bool { return c.failed }

// Replace puts text in place of what stands between two positions.
func (c *Change) Replace(from, to token.Pos, text string) {
	if from < c.File.syntax.FileStart || to > c.File.syntax.FileEnd {
		c.Fail("the text that must change is in another file")
	}
	c.edits = append(c.edits, edit{start: c.File.offset(from), end: c.File.offset(to), text: text})
}

// Close is Replace for text, such as a ')', that ends what an edit at opened began. At one position, it comes before other new text.
func (c *Change) Close(opened, from, to token.Pos, text string) {
	c.Replace(from, to, text)
	c.edits[len(c.edits)-1].opened = opened
}

// Append puts text after e, and after what other changes insert there.
func (c *Change) Append(e ast.Expr, text string) {
	end := c.File.offset(e.End())
	c.edits = append(c.edits, c.File.withNextByte(edit{start: end, end: end, text: text}))
}

// Share runs write, and lets other changes hold the very same edits. Drivers make such an edit once.
func (c *Change) Share(write func()) {
	first := len(c.edits)
	write()
	for i := range c.edits[first:] {
		c.edits[first+i].shared = true
	}
}

// A Wrapper is the text before and after an expression that makes it another one. The zero Wrapper changes nothing.
type Wrapper struct{ Before, After string }

// Call returns the wrapper that passes an expression to a function, with any constant strings after it.
func Call(function string, constants ...string) Wrapper {
	w := Wrapper{Before: function + "("}
	for _, text := range constants {
		w.After += ", " + Quote(text)
	}
	w.After += ")"
	return w
}

// In returns w inside outer.
func (w Wrapper) In(outer Wrapper) Wrapper {
	return Wrapper{outer.Before + w.Before, w.After + outer.After}
}

// Quote returns a string literal for text.
func Quote(text string) string {
	if strings.Contains(text, `"`) && strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

// Rewrap puts w around inner, in place of what outer has around it.
func (c *Change) Rewrap(outer, inner ast.Node, w Wrapper) {
	c.Replace(outer.Pos(), inner.Pos(), w.Before)
	c.Close(outer.Pos(), inner.End(), outer.End(), w.After)
}

// Wrap puts w around e, in place of its parentheses if w is a call.
func (c *Change) Wrap(e ast.Expr, w Wrapper) {
	if f := c.File; strings.HasSuffix(w.Before, "(") && f.comments(f.offset(e.Pos()), f.offset(e.End())) == nil {
		c.Rewrap(e, ast.Unparen(e), w)
	} else {
		c.Rewrap(e, e, w)
	}
}

// Copy is Move for an expression that is also evaluated where it stands, so that it must have no effects.
func (c *Change) Copy(e ast.Expr, pos token.Pos) string {
	if !c.File.tree.Pure(e) {
		c.Fail("")
	}
	return c.Move(e, pos)
}

// Move returns the text of an expression that is to stand at pos, where its names must mean the same.
func (c *Change) Move(e ast.Expr, pos token.Pos) string {
	ast.PreorderStack(e, nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && (len(stack) == 0 || !refs.IsSelected(id, stack[len(stack)-1])) {
			c.Name(c.File.tree.Info.Uses[id], pos)
		}
		return true
	})
	if !c.File.Holds(e) {
		c.Fail("")
		return ""
	}
	return c.File.Text(e)
}

// A Code is the text of a new expression, in which operands of the old one stay where they are.
type Code []struct {
	text string
	expr ast.Expr
}

// Text returns new text as code.
func Text(text string) Code { return Code{{text: text}} }

// Expr returns an expression of the file as code.
func Expr(e ast.Expr) Code { return Code{{expr: e}} }

// Join returns the pieces of code with sep between them.
func Join(sep string, list ...Code) (joined Code) {
	for i, code := range list {
		if i > 0 {
			joined = append(joined, Text(sep)...)
		}
		joined = append(joined, code...)
	}
	return joined
}

// In returns the code inside a wrapper.
func (code Code) In(w Wrapper) Code { return append(append(Text(w.Before), code...), Text(w.After)...) }

// Rewrite puts code in place of what stands between two positions.
// Operands stay untouched if they are in order, so that other changes can edit them. The rest are copied.
func (c *Change) Rewrite(from, to token.Pos, code Code) {
	at, text := from, ""
	c.LastResort = c.LastResort || !c.File.OneLine(from, to) // the line breaks are lost
	for _, piece := range code {
		switch e := piece.expr; {
		case e == nil:
			text += piece.text
		case at <= e.Pos() && e.End() <= to:
			c.Replace(at, e.Pos(), text)
			at, text = e.End(), ""
		default:
			text += c.Copy(e, from)
		}
	}
	c.Close(from, at, to, text)
}
