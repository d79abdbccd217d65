package flow

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A question is a statement that appends '?' to a variable.
type question struct {
	to    *slot
	under []*ast.IfStmt
}

// appendsSeparator notes an append that starts a query, and marks one that goes on with a query which may not have been started.
func (f *frame) appendsSeparator(site *shape.Site) {
	target := site.Assign.Lhs[0]
	switch to, text := f.place(target, false), site.Pieces[0].Text; {
	case to == nil || f.guards != len(f.conditions): // in a loop, a switch or a closure
	case strings.HasPrefix(text, "?"):
		f.questions = append(f.questions, question{to, slices.Clone(f.conditions)})
	case strings.HasPrefix(text, "&") && len(f.questions) == 1 && f.questions[0].to == to && len(f.questions[0].under) == 1:
		optional := f.questions[0].under[0]
		decided := variables(optional.Cond)
		for _, stmt := range optional.Body.List {
			assign, ok := stmt.(*ast.AssignStmt)
			if !ok {
				return
			}
			decided = append(decided, variables(assign.Lhs...)...)
		}
		site.Regardless = optional.Else == nil && len(f.conditions) == 1 && f.conditions[0].Else == nil &&
			!slices.ContainsFunc(variables(f.conditions[0].Cond), func(name string) bool { return slices.Contains(decided, name) })
	}
}

// variables returns the variables and fields that the expressions read, as they are spelled.
func variables(list ...ast.Expr) (names []string) {
	for _, e := range list {
		ast.Inspect(e, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				if method, ok := n.Fun.(*ast.SelectorExpr); ok {
					names = append(names, variables(method.X)...)
				}
				names = append(names, variables(n.Args...)...)
			case *ast.Ident, *ast.SelectorExpr:
				if name := types.ExprString(n.(ast.Expr)); name != "nil" {
					names = append(names, name)
				}
			default:
				return true
			}
			return false
		})
	}
	return names
}
