package template

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/known"
)

// relatives groups the variables and calls that may hold templates of one family. It maps each to another of its group.
type relatives map[any]any

// released stands, with a group's root, for code that is out of sight.
type released struct{ root any }

func (k relatives) root(member any) any {
	next, ok := k[member]
	if !ok {
		return member
	}
	k[member] = k.root(next)
	return k[member]
}

func (k relatives) join(a, b any) {
	if a, b = k.root(a), k.root(b); a != b {
		if k[a] = b; k[released{a}] != nil {
			k.release(b)
		}
	}
}

// release notes that code which is out of sight gets a member.
func (k relatives) release(member any) { k[released{k.root(member)}] = true }

func (k relatives) isReleased(member any) bool { return k[released{k.root(member)}] != nil }

// holder returns the variable, field, function or call from which an expression has its template.
func (c *code) holder(e ast.Expr) any {
	if obj := c.object(e); obj != nil {
		if c.isPublic(obj) {
			c.relatives.release(obj)
		}
		return obj
	}
	e = ast.Unparen(e)
	switch e := e.(type) {
	case *ast.CompositeLit:
	case *ast.CallExpr:
		if inner := c.chained(e); inner != nil {
			return c.holder(inner)
		} else if path := pathOf(typeutil.Callee(c.info, e)); path != textPath && path != htmlPath && !c.isCall(e, "", "make") {
			c.relatives.release(e)
		}
	default:
		c.relatives.release(e)
	}
	return e
}

// isPublic reports whether other packages can reach a variable, a field or a function.
func (c *code) isPublic(obj types.Object) bool {
	return obj.Pkg() != c.pkg || obj.Exported() && c.pkg.Name() != "main"
}

// releaseParams notes that callers which are out of sight give a function its templates.
func (c *code) releaseParams(fn *ast.FuncType) {
	for _, field := range fn.Params.List {
		for _, name := range field.Names {
			if obj := c.info.Defs[name]; obj != nil && holdsTemplates(obj.Type()) {
				c.relatives.release(obj)
			}
		}
	}
}

// chained returns the template that a call such as t.Funcs(m) or template.Must(t, err) is about, or nil.
func (c *code) chained(call *ast.CallExpr) ast.Expr {
	if c.isCall(call, textPath, "Must") || c.isCall(call, htmlPath, "Must") {
		return call.Args[0]
	}
	method, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if fn, ok := typeutil.Callee(c.info, call).(*types.Func); ok && method != nil && fn.Signature().Recv() != nil && holdsTemplates(fn.Signature().Recv().Type()) {
		return method.X
	}
	return nil
}

func holdsTemplates(t types.Type) bool { return engineOf(t) != Unseen }

// engineOf returns the engine of a type that is a template, or a slice, a map or a function of them.
func engineOf(t types.Type) Engine {
	for range maxSteps {
		switch {
		case known.Is(t, textPath, "Template"):
			return Text
		case known.Is(t, htmlPath, "Template"):
			return HTML
		}
		switch u := t.(type) {
		case *types.Tuple:
			if u.Len() == 0 {
				return Unseen
			}
			t = u.At(0).Type()
		case *types.Signature:
			t = u.Results()
		case *types.Map:
			t = u.Elem()
		case *types.Slice:
			t = u.Elem()
		case *types.Named, *types.Alias:
			t = u.Underlying()
		default:
			return Unseen
		}
	}
	return Unseen
}
