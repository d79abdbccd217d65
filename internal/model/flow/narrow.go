package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

// A narrower limits variables to the values that a condition leaves for them. In the body of
//
//	if order == "asc" || order == "desc" { … }
//
// order holds one of two constants.
type narrower struct{ *frame }

// assume narrows variables to what a condition leaves for them.
func (n narrower) assume(cond ast.Expr, holds bool) {
	cond = ast.Unparen(cond)
	if x, values := n.equals(cond, holds); values != nil {
		n.narrow(x, values)
		return
	}
	switch cond := cond.(type) {
	case *ast.UnaryExpr:
		if cond.Op == token.NOT {
			n.assume(cond.X, !holds)
		}
		return
	case *ast.BinaryExpr:
		if cond.Op == token.LAND && holds || cond.Op == token.LOR && !holds {
			n.assume(cond.X, holds)
			n.assume(cond.Y, holds)
			return
		}
	}
	n.assumeChecked(cond, holds)
}

// narrow limits a variable to some of the values that it holds.
func (n narrower) narrow(e ast.Expr, values *shape.Shape) {
	if t := n.elementOf(e); t != nil {
		n.set(t.element, values)
		t.element.narrowed = values
	}
	if s := n.place(e, true); s != nil && values != shape.Empty { // a test for "" is about presence, not content
		n.set(s, values)
		s.narrowed = values
	}
}

// equals returns the variable that a condition with the given outcome limits to some constants or bytes, and those values.
func (n narrower) equals(cond ast.Expr, holds bool) (x ast.Expr, values *shape.Shape) {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.CallExpr:
		if !holds && len(cond.Args) == 2 && nameOf(cond.Fun) == "ContainsAny" {
			if bytes, ok := n.constantText(cond.Args[1]); ok && n.place(cond.Args[0], true) != nil {
				return cond.Args[0], shape.Map(n.value(cond.Args[0]), &shape.Transform{Keeps: shape.AllBytes.Minus(shape.SetOf(bytes))})
			}
		}
	case *ast.BinaryExpr:
		switch {
		case cond.Op == token.EQL && holds, cond.Op == token.NEQ && !holds:
			if text, ok := n.constantText(cond.Y); ok && text == "" {
				return cond.X, shape.Empty
			} else if ok {
				return cond.X, shape.Text(text, nil)
			}
		case cond.Op == token.LOR && holds, cond.Op == token.LAND && !holds:
			if x, left := n.equals(cond.X, holds); left != nil {
				if y, right := n.equals(cond.Y, holds); right != nil && sameVariable(x, y) {
					return x, shape.Either(left, right)
				}
			}
		}
	}
	return nil, nil
}

// constantText returns the value of a string literal or a named string constant.
func (d *declarations) constantText(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		return unquote(e), e.Kind == token.STRING
	case *ast.SelectorExpr:
		return d.constantText(e.Sel)
	case *ast.Ident:
		if c, ok := d.info.Uses[e].(*types.Const); ok && c.Val().Kind() == constant.String {
			return constant.StringVal(c.Val()), true
		}
	}
	return "", false
}

// enterCase narrows the tag of a switch to the constants of a clause.
func (n narrower) enterCase(tag ast.Expr, clause *ast.CaseClause) {
	var values *shape.Shape
	constants := true
	for _, e := range clause.List {
		if text, ok := n.eval(e).Constant(); ok && constants {
			values = shape.Either(values, shape.Text(text, nil))
		} else {
			constants = false
		}
	}
	if constants && values != nil {
		n.narrow(tag, values)
	}
}
