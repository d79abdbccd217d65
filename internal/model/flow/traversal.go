package flow

import (
	"go/ast"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// A traversal is a loop over every index of a list or a map. In its body, list[index] is a variable,
// and what that holds at the end of a pass is what every element holds after the loop.
type traversal struct {
	list, index   ast.Expr
	copy          ast.Expr // the value variable of a range
	element       *slot
	before, after *shape.Shape
	certain       bool // the body runs at least once
}

// traverse starts a traversal, if the list holds text.
func (w *walker) traverse(list, index, copy ast.Expr, value *shape.Shape) traversal {
	if index == nil {
		return traversal{}
	}
	t := w.info.TypeOf(list)
	if !w.carriesText(t) || isString(t) {
		return traversal{}
	}
	before := shape.Element(w.orType(value, t))
	if isBytes(t) {
		before = shape.Map(before, &known.Cut)
	}
	return traversal{list: list, index: index, copy: copy, element: &slot{value: before}, before: before}
}

// elementOf returns the traversal whose element e is, as list[index] or as the value variable of a range, or nil.
func (f *frame) elementOf(e ast.Expr) *traversal {
	element, _ := e.(*ast.IndexExpr)
	for _, t := range f.targets {
		if sameVariable(e, t.copy) || element != nil && sameVariable(element.Index, t.index) && sameVariable(element.X, t.list) {
			return &t.traversal
		}
	}
	return nil
}

// advance goes on to the next element.
func (t *traversal) advance(f *frame) {
	if t.element.get() != t.before {
		t.after = t.element.value
		f.set(t.element, t.before)
	}
}

func (t *traversal) finish(f *frame) {
	if t.after != nil && t.after != t.before {
		f.setThrough(f.place(t.list, true), t.after)
	}
}

// sameVariable reports whether two expressions spell one variable or field.
func sameVariable(a, b ast.Expr) bool {
	switch x := a.(type) {
	case *ast.Ident:
		y, _ := b.(*ast.Ident)
		return y != nil && x.Name == y.Name
	case *ast.SelectorExpr:
		y, _ := b.(*ast.SelectorExpr)
		return y != nil && x.Sel.Name == y.Sel.Name && sameVariable(x.X, y.X)
	}
	return false
}
