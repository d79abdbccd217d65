package analyzer

import (
	"go/ast"
	"go/types"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// exprFault returns a warning about an expression that stands in no URL. Its repair also concerns the other node.
func (c *checker) exprFault(e ast.Expr, other ast.Node, kind fixes.Kind, format string, args ...any) *fault {
	fn := &shape.Func{Name: c.trails.FunctionName(e)}
	operand := &shape.Operand{Expr: e, Site: &shape.Site{Expr: e, Func: fn, Inexact: true}}
	use := &shape.Use{Shape: shape.Anything, Node: other, Func: fn}
	spot := &parts.Spot{State: parts.State{Part: parts.Whole}, Operand: operand, Value: shape.Anything, Use: use}
	return valueFault(spot, kind, format, args...).as(Warning)
}

// within makes the fault one of those of a larger expression.
func (f *fault) within(e ast.Expr) *fault {
	f.site.Expr = e
	return f
}

// see names the other place that the fault rests on.
func (f *fault) see(n ast.Node, note string) *fault {
	f.other = &otherPlace{n, note}
	return f
}

// source returns the text of an expression, for a message.
func source(e ast.Expr) string { return shorten(types.ExprString(e)) }
