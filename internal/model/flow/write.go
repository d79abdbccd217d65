package flow

import (
	"go/ast"
	"go/types"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// written returns the argument of a Write method.
func (c *libraryCall) written() *shape.Shape {
	if e := c.expr(0); basicInfo(c.info.TypeOf(e))&types.IsInteger != 0 {
		return c.character(e, c.raw(0))
	}
	return c.piece(c.expr(0), c.arg(0))
}

// writeTo appends text to a buffer or a stream.
func (c *libraryCall) writeTo(writer ast.Expr, before, text *shape.Shape) {
	t := c.info.TypeOf(writer)
	if name := nameOf(writer); guess.Output(name) {
		c.use(nil, text, shape.Use{Sink: shape.Shown})
		return
	} else if writer == nil || guess.Diagnostics(name) {
		return
	}
	if before == nil || before.Kind == shape.KindRef {
		before = shape.Empty
	}
	if isHash(t) {
		c.use(nil, text, shape.Use{Sink: shape.Hash})
		return
	}
	c.write(writer, shape.Concat(before, text))
}

// write sets what a buffer or stream holds. Text that is not in a buffer of this function has left it.
func (f *frame) write(writer ast.Expr, text *shape.Shape) {
	s := f.place(writer, true)
	f.set(s, text)
	if s == nil || s.parent != nil || !isBuffer(s.v.Type()) {
		if text.MayBeURL() {
			f.Uses = append(f.Uses, shape.Use{Shape: text, Func: &f.fn.Func})
			f.fn.Lossy = f.fn.Lossy || text.HasParam()
		}
	}
}

// writeBack sets an argument to what a callee has left in the buffer, slice or variable that it points to.
func (b *binding) writeBack(e ast.Expr, value *shape.Shape) {
	if isBuffer(b.info.TypeOf(e)) {
		b.write(e, value)
	} else {
		b.setThrough(b.frame.place(e, true), value)
	}
}

// fill adds text to what some of the elements of an array or a slice hold.
func (f *frame) fill(bytes ast.Expr, text *shape.Shape) {
	if part, ok := bytes.(*ast.SliceExpr); ok {
		bytes = part.X
	}
	old := f.place(bytes, false).get()
	if _, array := f.underlying(bytes).(*types.Array); array && old == nil {
		old = shape.Empty
	}
	f.grow(bytes, old, text)
}

func isHash(t types.Type) bool {
	named := known.Named(t)
	return named != nil && named.Pkg() != nil && named.Pkg().Path() == "hash"
}

// piece returns value as something written to a buffer. A literal is text there, as it is in a concatenation.
func (f *frame) piece(e ast.Expr, value *shape.Shape) *shape.Shape {
	if value.Literal != nil && e.Pos() <= value.Literal.Lit.Pos() && value.Literal.Lit.End() <= e.End() {
		return value
	}
	return f.element(e, value)
}
