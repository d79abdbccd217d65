package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

// assume narrows variables to what a condition leaves for them.
func (f *frame) assume(cond ast.Expr, holds bool) {
	cond = ast.Unparen(cond)
	if x, values := f.equals(cond, holds); values != nil {
		f.narrow(x, values)
		return
	}
	switch cond := cond.(type) {
	case *ast.UnaryExpr:
		if cond.Op == token.NOT {
			f.assume(cond.X, !holds)
		}
		return
	case *ast.BinaryExpr:
		if cond.Op == token.LAND && holds || cond.Op == token.LOR && !holds {
			f.assume(cond.X, holds)
			f.assume(cond.Y, holds)
			return
		}
	}
	f.assumeChecked(cond, holds)
}

// narrow limits a variable to some of the values that it holds.
func (f *frame) narrow(e ast.Expr, values *shape.Shape) {
	if t := f.elementOf(e); t != nil {
		f.set(t.element, values)
		t.element.narrowed = values
	}
	if s := f.place(e, true); s != nil && values != shape.Empty { // a test for "" is about presence, not content
		f.set(s, values)
		s.narrowed = values
	}
}

// equals returns x and its values if cond, when it is holds, limits x to some constants or rules some bytes out.
func (f *frame) equals(cond ast.Expr, holds bool) (x ast.Expr, values *shape.Shape) {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.CallExpr:
		if !holds && len(cond.Args) == 2 && nameOf(cond.Fun) == "ContainsAny" {
			if bytes, ok := f.constantText(cond.Args[1]); ok && f.place(cond.Args[0], true) != nil {
				return cond.Args[0], shape.Map(f.value(cond.Args[0]), &shape.Transform{Keeps: shape.AllBytes.Minus(shape.SetOf(bytes))})
			}
		}
	case *ast.BinaryExpr:
		switch {
		case cond.Op == token.EQL && holds, cond.Op == token.NEQ && !holds:
			if text, ok := f.constantText(cond.Y); ok && text == "" {
				return cond.X, shape.Empty
			} else if ok {
				return cond.X, shape.Text(text, nil)
			}
		case cond.Op == token.LOR && holds, cond.Op == token.LAND && !holds:
			if x, left := f.equals(cond.X, holds); left != nil {
				if y, right := f.equals(cond.Y, holds); right != nil && sameVariable(x, y) {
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
func (f *frame) enterCase(tag ast.Expr, clause *ast.CaseClause) {
	var values *shape.Shape
	constants := true
	for _, e := range clause.List {
		if text, ok := f.eval(e).Constant(); ok && constants {
			values = shape.Either(values, shape.Text(text, nil))
		} else {
			constants = false
		}
	}
	if constants && values != nil {
		f.narrow(tag, values)
	}
}
