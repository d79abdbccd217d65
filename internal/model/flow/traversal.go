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
	element       *slot
	before, after *shape.Shape
}

// traverse starts a traversal, if the list holds text.
func (f *frame) traverse(list, index ast.Expr, value *shape.Shape) traversal {
	if index == nil || nameOf(index) == "_" {
		return traversal{}
	}
	t := f.info.TypeOf(list)
	if !f.carriesText(t) || isString(t) {
		return traversal{}
	}
	before := shape.Element(f.orType(value, t))
	if isBytes(t) {
		before = shape.Map(before, &known.Cut)
	}
	return traversal{list: list, index: index, element: &slot{value: before}, before: before}
}

// traversed returns the variable that list[index] is, or nil.
func (f *frame) traversed(list, index ast.Expr) *slot {
	for _, t := range f.targets {
		if sameVariable(index, t.index) && sameVariable(list, t.list) {
			return t.element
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
	if t.after != nil {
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
