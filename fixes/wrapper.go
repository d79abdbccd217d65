package fixes

import (
	"go/ast"
	"go/token"
	"strconv"
	"strings"
)

// A wrapper is the text before and after an expression that makes it another one.
type wrapper struct{ before, after string }

func call(function string) wrapper { return wrapper{function + "(", ")"} }

// in returns w inside outer.
func (w wrapper) in(outer wrapper) wrapper {
	return wrapper{outer.before + w.before, w.after + outer.after}
}

// wrap puts w around e, in place of its parentheses if w is a call.
func (d *draft) wrap(e ast.Expr, w wrapper) {
	inner := e
	if strings.HasSuffix(w.before, "(") && !d.commented(d.offset(e.Pos()), d.offset(e.End())) {
		inner = ast.Unparen(e)
	}
	d.around(e, inner, w.before, w.after)
}

func (d *draft) replaceAll(old, by string, pos token.Pos) wrapper {
	return wrapper{d.qualify("strings", "ReplaceAll", pos) + "(", ", " + strconv.Quote(old) + ", " + strconv.Quote(by) + ")"}
}
