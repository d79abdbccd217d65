package flow

import (
	"go/ast"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// An optionalQuery watches one function for a separator that relies on a '?' which is appended only at times:
//
//	if sort != "" {
//		u += "?sort=" + sort
//	}
//	u += "&page=" + page
type optionalQuery struct {
	*frame
	starts []queryStart
}

// A queryStart is a statement that appends '?' to a variable.
type queryStart struct {
	to    *slot
	under []*ast.IfStmt
}

// maxOptional is the number of statements up to which a function is searched for optional parameters.
const maxOptional = 100

// appendsSeparator notes an append that starts a query, and marks a later one that does not ask whether that has run.
func (q *optionalQuery) appendsSeparator(site *shape.Site) {
	to, text := q.place(site.Assign.Lhs[0], false), site.Pieces[0].Text
	if to == nil || q.guards != len(q.conditions) || text == "" || text[0] != '?' && text[0] != '&' { // only ifs may be around it
		return
	}
	if len(q.starts) == 1 && q.starts[0].to == to && len(q.starts[0].under) == 1 {
		site.IgnoresOptionalQuery = q.independentOf(q.starts[0].under[0], text[0])
	}
	if text[0] == '?' {
		q.starts = append(q.starts, queryStart{to, slices.Clone(q.conditions)})
	}
}

// independentOf reports whether nothing ties a statement that appends the separator to an earlier if.
func (q *optionalQuery) independentOf(optional *ast.IfStmt, separator byte) bool {
	if optional.Else != nil || len(q.conditions) > 1 || len(q.fn.body.List) > maxOptional {
		return false
	}
	first := variables(optional.Cond)
	for _, stmt := range optional.Body.List {
		if _, assigns := stmt.(*ast.AssignStmt); !assigns {
			return false
		}
	}
	var second []ast.Expr
	if len(q.conditions) == 1 {
		if q.conditions[0].Else != nil || q.conditions[0] == optional {
			return false
		}
		second = variables(q.conditions[0].Cond)
	} else if separator == '?' {
		return false
	}
	computed := func(e ast.Expr) bool {
		v := q.Refs.Local(e)
		return v != nil && v.Pos() > q.fn.body.Pos()
	}
	// Another test of the first condition's variables may rule a combination out.
	tests := func(stmt ast.Stmt) bool {
		other, _ := stmt.(*ast.IfStmt)
		return other != nil && other != optional && shareVariable(variables(other.Cond), first)
	}
	return !slices.ContainsFunc(slices.Concat(first, second), computed) && !slices.ContainsFunc(q.fn.body.List, tests)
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
