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

// equals returns x and its values if cond, when it is holds, limits x to some literals or rules some bytes out.
func (f *frame) equals(cond ast.Expr, holds bool) (x ast.Expr, values *shape.Shape) {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		if cond.Op == token.NOT {
			return f.equals(cond.X, !holds)
		}
	case *ast.CallExpr:
		if !holds && len(cond.Args) == 2 && nameOf(cond.Fun) == "ContainsAny" {
			if lit, ok := cond.Args[1].(*ast.BasicLit); ok && f.place(cond.Args[0], true) != nil {
				return cond.Args[0], shape.Map(f.value(cond.Args[0]), &shape.Transform{Keeps: shape.AllBytes.Minus(shape.SetOf(unquote(lit)))})
			}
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

// lookedUp presumes that the key of a lookup in a constant set is being validated.
func (f *frame) lookedUp(e *ast.IndexExpr) {
	set, ok := f.underlying(e.X).(*types.Map)
	if !ok || !isString(set.Key()) || basicInfo(set.Elem())&types.IsBoolean == 0 && structOf(set.Elem()) == nil {
		return
	}
	var source ast.Expr
	if name, ok := e.X.(*ast.Ident); ok {
		if g := f.globals[f.info.Uses[name]]; g != nil {
			source = g.source
		} else if v := f.Refs.Local(name); v != nil && len(f.Refs.Of(v)) == 2 {
			if assign, ok := f.Refs.Of(v)[0].Parent.(*ast.AssignStmt); ok {
				source = assign.Rhs[0]
			}
		}
	}
	if literal, ok := source.(*ast.CompositeLit); ok && len(literal.Elts) > 0 {
		f.checked(e.Index, f.eval(e.Index), shape.Alphanumeric)
	}
}

// inspected notes that a validating function goes through the bytes of its parameter.
func (f *frame) inspected(e ast.Expr, value *shape.Shape) {
	if value.Kind == shape.KindParam && f.fn.sig.Results().Len() == 1 && names.Validator.In(f.fn.Name) {
		f.checked(e, value, shape.Alphanumeric)
	}
}
