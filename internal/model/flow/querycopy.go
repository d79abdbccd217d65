package flow

import (
	"go/ast"
	"slices"

	"github.com/urllint/urllint/internal/model/refs"
)

// changedAndDropped reports whether all that happens to the result of URL.Query is that it is changed.
func (c *libraryCall) changedAndDropped() bool {
	var names []ast.Expr
	switch parent := c.Refs.Parent(c.call).(type) {
	case *ast.AssignStmt:
		names = parent.Lhs
	case *ast.ValueSpec:
		names = []ast.Expr{parent.Names[0]}
	default:
		return c.changes(c.call)
	}
	v := c.Refs.Local(names[0])
	if v == nil || len(names) != 1 {
		return false
	}
	mentions := c.Refs.Of(v)
	if _, declared := mentions[0].Parent.(*ast.ValueSpec); declared && v.Pos() != names[0].Pos() {
		mentions = mentions[1:]
	}
	if mentions[0].Ident != names[0] {
		return false
	}
	changed := false
	for _, ref := range mentions[1:] {
		method, _ := ref.Parent.(*ast.SelectorExpr)
		switch {
		case c.changes(ref.Ident):
			changed = true
		case method == nil || !c.isCalled(method) || c.Refs.Repeats(ref.Ident, c.call.Pos()):
			return false
		default: // a read, which sees the changes so far
			changed = false
		}
	}
	return changed
}

func (c *libraryCall) isCalled(method *ast.SelectorExpr) bool {
	call, _ := c.Refs.Parent(method).(*ast.CallExpr)
	return call != nil && call.Fun == ast.Expr(method)
}

// changes reports whether the url.Values e is there to be changed.
func (c *libraryCall) changes(e ast.Expr) bool {
	switch parent := c.Refs.Parent(e).(type) {
	case *ast.SelectorExpr:
		return c.isCalled(parent) && (parent.Sel.Name == "Set" || parent.Sel.Name == "Add" || parent.Sel.Name == "Del")
	case *ast.IndexExpr:
		assign, _ := c.Refs.Parent(parent).(*ast.AssignStmt)
		return assign != nil && parent.X == e && parent.Pos() < assign.TokPos
	case *ast.CallExpr:
		return nameOf(parent.Fun) == "delete" || c.helperChanges(parent, slices.Index(parent.Args, e))
	}
	return false
}

// helperChanges reports whether a function of the package does nothing with an argument but set or delete its values.
func (c *libraryCall) helperChanges(call *ast.CallExpr, arg int) bool {
	fn := c.callee(call).fn
	if fn == nil || arg < 0 || fn.sig.Params().Len() != len(call.Args) {
		return false
	}
	mentions := c.Refs.Of(fn.sig.Params().At(arg))
	return len(mentions) > 1 && !slices.ContainsFunc(mentions[1:], func(ref refs.Ref) bool {
		_, passed := ref.Parent.(*ast.CallExpr)
		return passed || !c.changes(ref.Ident)
	})
}
