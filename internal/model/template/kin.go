package template

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/known"
)

// kin groups the variables and calls that may hold templates of one family. It maps each to another of its group.
type kin map[any]any

// released stands, with a group's root, for code that is out of sight.
type released struct{ root any }

func (k kin) root(member any) any {
	next, ok := k[member]
	if !ok {
		return member
	}
	k[member] = k.root(next)
	return k[member]
}

func (k kin) join(a, b any) {
	if a, b = k.root(a), k.root(b); a != b {
		if k[a] = b; k[released{a}] != nil {
			k.release(b)
		}
	}
}

// release notes that code which is out of sight gets a member.
func (k kin) release(member any) { k[released{k.root(member)}] = true }

func (k kin) isReleased(member any) bool { return k[released{k.root(member)}] != nil }

// holder returns the variable, field, function or call from which an expression has its template.
func (c *code) holder(e ast.Expr) any {
	if obj := c.object(e); obj != nil {
		return obj
	}
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		if inner := c.chained(call); inner != nil {
			return c.holder(inner)
		}
	}
	return ast.Unparen(e)
}

// chained returns the template that a call such as t.Funcs(m) or template.Must(t, err) is about, or nil.
func (c *code) chained(call *ast.CallExpr) ast.Expr {
	if c.isCall(call, textPath, "Must") || c.isCall(call, htmlPath, "Must") {
		return call.Args[0]
	}
	method, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if fn, ok := typeutil.Callee(c.info, call).(*types.Func); ok && method != nil && fn.Signature().Recv() != nil {
		return method.X
	}
	return nil
}

// holdsTemplates reports whether a type is a template, or a slice, a map or a function of them.
func holdsTemplates(t types.Type) bool {
	for range maxSteps {
		switch u := t.(type) {
		case *types.Tuple:
			if u.Len() == 0 {
				return false
			}
			t = u.At(0).Type()
		case *types.Signature:
			t = u.Results()
		case *types.Map:
			t = u.Elem()
		case *types.Slice:
			t = u.Elem()
		case *types.Named:
			t = u.Underlying()
		default:
			return known.Is(t, textPath, "Template") || known.Is(t, htmlPath, "Template")
		}
	}
	return false
}
