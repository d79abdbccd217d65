package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/names"
	"github.com/urllint/urllint/internal/model/shape"
)

// assume narrows a variable to the constants that a condition leaves for it.
func (f *frame) assume(cond ast.Expr, holds bool) {
	if x, values := f.equals(cond, holds); values != nil {
		f.set(f.place(x, true), values)
	}
}

// equals returns x and its values if cond, when it is holds, says that x is one of some string literals.
func (f *frame) equals(cond ast.Expr, holds bool) (x ast.Expr, values *shape.Shape) {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		if cond.Op == token.NOT {
			return f.equals(cond.X, !holds)
		}
	case *ast.BinaryExpr:
		switch {
		case cond.Op == token.EQL && holds, cond.Op == token.NEQ && !holds:
			if lit, ok := cond.Y.(*ast.BasicLit); ok && lit.Kind == token.STRING && len(lit.Value) > 2 {
				return cond.X, shape.Text(unquote(lit), nil)
			}
		case cond.Op == token.LOR && holds, cond.Op == token.LAND && !holds:
			if x, left := f.equals(cond.X, holds); left != nil {
				if y, right := f.equals(cond.Y, holds); right != nil && types.ExprString(x) == types.ExprString(y) {
					return x, shape.Either(left, right)
				}
			}
		}
	}
	return nil, nil
}

// enterCase narrows the tag of a switch to the constants of a clause.
func (f *frame) enterCase(tag ast.Expr, clause *ast.CaseClause) {
	var values *shape.Shape
	constants := tag != nil
	for _, e := range clause.List {
		if text, ok := f.eval(e).Constant(); ok && constants {
			values = shape.Either(values, shape.Text(text, nil))
		} else {
			constants = false
		}
	}
	if constants && values != nil {
		f.set(f.place(tag, true), values)
	}
}

// checked presumes that a variable which has been validated holds only the given bytes.
func (f *frame) checked(e ast.Expr, value *shape.Shape, bytes shape.Set) {
	if value != nil && value.Kind == shape.KindText {
		return
	}
	if value != nil && value.Kind == shape.KindParam && names.Validator.In(f.fn.Name) {
		f.fn.remember(shape.Use{Shape: value, Sink: shape.Checked})
	}
	if s := f.place(e, true); s != nil {
		f.set(s, shape.Hole(shape.Content{Bytes: bytes}))
	}
}

// inspected notes that a validating function goes through the bytes of its parameter.
func (f *frame) inspected(e ast.Expr, value *shape.Shape) {
	if value.Kind == shape.KindParam && f.fn.sig.Results().Len() == 1 && names.Validator.In(f.fn.Name) {
		f.checked(e, value, shape.Alphanumeric)
	}
}
