package flow

import (
	"go/ast"
	"go/types"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// formattedTime returns what Time.Format writes.
func (c *libraryCall) formattedTime() *shape.Shape {
	layout, ok := c.raw(0).Constant()
	if !ok {
		return shape.Fit
	}
	utc := inUTC(c.receiver)
	if v := c.Refs.Local(c.receiver); v != nil && !utc {
		utc = c.assignedUTC(v)
	}
	return c.yield(known.Time(layout, utc))
}

// assignedUTC reports whether the last value of a variable before this call came from a UTC method.
func (c *libraryCall) assignedUTC(v *types.Var) (utc bool) {
	for _, ref := range c.Refs.Of(v) {
		if assign, ok := ref.Parent.(*ast.AssignStmt); ok && ref.Write && len(assign.Rhs) == 1 && assign.End() < c.call.Pos() {
			utc = inUTC(assign.Rhs[0])
		}
	}
	return utc
}

// inUTC reports whether a chain of time methods goes through UTC and stays there.
func inUTC(e ast.Expr) bool {
	call, _ := ast.Unparen(e).(*ast.CallExpr)
	if call == nil {
		return false
	}
	method, _ := call.Fun.(*ast.SelectorExpr)
	switch {
	case method == nil || method.Sel.Name == "Local":
		return false
	case method.Sel.Name == "In" || method.Sel.Name == "Date":
		return len(call.Args) > 0 && nameOf(call.Args[len(call.Args)-1]) == "UTC"
	}
	return method.Sel.Name == "UTC" || inUTC(method.X)
}
