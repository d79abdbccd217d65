package fixes

import (
	"go/ast"
	"go/token"

	"github.com/urllint/urllint/internal/model/shape"
)

// rewrite replaces the site by new code. Operands stay in place if they are in order; the others are read again.
func (d *draft) rewrite(out code) { d.rewriteAt(d.Site.Expr, out) }

// rewriteAt is rewrite for any expression.
func (d *draft) rewriteAt(e ast.Expr, out code) {
	if d.needsParentheses(e) {
		out = out.wrapped(call(""))
	}
	d.rewriteSpan(e.Pos(), e.End(), out)
}

// rewriteSpan is rewrite for any stretch of the source.
func (d *draft) rewriteSpan(from, to token.Pos, out code) {
	at, text := from, ""
	for i, piece := range out {
		switch {
		case piece.expr == nil:
			text += piece.text
		case at <= piece.expr.Pos() && piece.expr.End() <= to && (!d.pure(piece.expr) || !d.overtakes(piece.expr, out[i+1:], at)):
			d.replace(at, piece.expr.Pos(), text)
			at, text = piece.expr.End(), ""
		default:
			text += d.copyOf(piece.expr, from)
		}
	}
	d.closeWith(at, to, text)
}

// overtakes reports whether e comes before an operand with effects that precedes it in the source.
func (f *file) overtakes(e ast.Expr, rest code, from token.Pos) bool {
	for _, piece := range rest[:min(len(rest), shape.Budget)] {
		if piece.expr != nil && from <= piece.expr.Pos() && piece.expr.Pos() < e.Pos() && !f.pure(piece.expr) {
			return true
		}
	}
	return false
}
