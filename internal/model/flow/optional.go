package flow

import (
	"go/ast"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// A question is a statement that appends '?' to a variable.
type question struct {
	to    *slot
	under []*ast.IfStmt
}

// maxOptional is the number of statements up to which a function is searched for optional parameters.
const maxOptional = 100

// appendsSeparator notes an append that starts a query, and marks a later one that does not ask whether that has run.
func (f *frame) appendsSeparator(site *shape.Site) {
	to, text := f.place(site.Assign.Lhs[0], false), site.Pieces[0].Text
	if to == nil || f.guards != len(f.conditions) || text == "" || text[0] != '?' && text[0] != '&' { // loops, switches and closures aside
		return
	}
	if len(f.questions) == 1 && f.questions[0].to == to && len(f.questions[0].under) == 1 {
		site.IgnoresOptionalQuery = f.independentOf(f.questions[0].under[0], text[0])
	}
	if text[0] == '?' {
		f.questions = append(f.questions, question{to, slices.Clone(f.conditions)})
	}
}

// independentOf reports whether nothing ties a statement that appends the separator to an earlier if.
func (f *frame) independentOf(optional *ast.IfStmt, separator byte) bool {
	if optional.Else != nil || len(f.conditions) > 1 || len(f.fn.body.List) > maxOptional {
		return false
	}
	first := variables(optional.Cond)
	for _, stmt := range optional.Body.List {
		if _, assigns := stmt.(*ast.AssignStmt); !assigns {
			return false
		}
	}
	var second []ast.Expr
	if len(f.conditions) == 1 {
		if f.conditions[0].Else != nil || f.conditions[0] == optional {
			return false
		}
		second = variables(f.conditions[0].Cond)
	} else if separator == '?' {
		return false
	}
	computed := func(e ast.Expr) bool {
		v := f.Refs.Local(e)
		return v != nil && v.Pos() > f.fn.body.Pos()
	}
	// Another test of the first condition's variables may rule a combination out.
	tests := func(stmt ast.Stmt) bool {
		other, _ := stmt.(*ast.IfStmt)
		return other != nil && other != optional && shareVariable(variables(other.Cond), first)
	}
	return !slices.ContainsFunc(slices.Concat(first, second), computed) && !slices.ContainsFunc(f.fn.body.List, tests)
}

func shareVariable(a, b []ast.Expr) bool {
	return slices.ContainsFunc(a, func(x ast.Expr) bool {
		return slices.ContainsFunc(b, func(y ast.Expr) bool { return sameVariable(x, y) })
	})
}

// variables returns the variables and fields that the expressions read.
func variables(list ...ast.Expr) (names []ast.Expr) {
	for _, e := range list {
		ast.Inspect(e, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				if method, ok := n.Fun.(*ast.SelectorExpr); ok {
					names = append(names, variables(method.X)...)
				}
				names = append(names, variables(n.Args...)...)
			case *ast.Ident, *ast.SelectorExpr:
				if e := n.(ast.Expr); nameOf(e) != "nil" {
					names = append(names, e)
				}
			default:
				return true
			}
			return false
		})
	}
	return names
}
