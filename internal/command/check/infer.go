package check

import (
	"go/ast"
	"go/token"
	"go/types"
)

// An inference gives the type string to values from unseen packages, where their use leaves no
// other choice. The type checker gives up on them, and on every expression that holds one:
//
//	u := "/search?q=" + sdk.Term() // the call, the sum and u are strings
type inference struct {
	*types.Info
	initial map[types.Object]ast.Expr   // the values with which untyped variables are declared
	retyped map[types.Object]*types.Var // a variable's type cannot change, so another takes its place
}

// inferStrings completes info, the result of type-checking files.
func inferStrings(files []*ast.File, info *types.Info) {
	in := inference{info, map[types.Object]ast.Expr{}, map[types.Object]*types.Var{}}
	for _, file := range files {
		var open []ast.Node
		ast.Inspect(file, func(n ast.Node) bool {
			if n != nil {
				open = append(open, n)
			} else {
				in.leave(open[len(open)-1])
				open = open[:len(open)-1]
			}
			return true
		})
	}
	for _, objects := range []map[*ast.Ident]types.Object{info.Defs, info.Uses} {
		for name, object := range objects {
			if v := in.retyped[object]; v != nil {
				objects[name] = v
				delete(info.Types, name)
			}
		}
	}
}

// leave learns from a node, after its children.
func (in inference) leave(n ast.Node) {
	switch n := n.(type) {
	case *ast.BinaryExpr:
		if n.Op == token.ADD && (in.isString(n.X) || in.isString(n.Y)) {
			in.mark(n)
		}
	case *ast.CallExpr:
		if sig, ok := in.TypeOf(n.Fun).(*types.Signature); ok && len(n.Args) >= sig.Params().Len() {
			for i := range sig.Params().Len() {
				if sig.Params().At(i).Type() == types.Typ[types.String] {
					in.mark(n.Args[i])
				}
			}
		}
	case *ast.AssignStmt:
		if len(n.Lhs) != len(n.Rhs) {
			return
		}
		for i, target := range n.Lhs {
			if name, ok := target.(*ast.Ident); ok && in.Defs[name] != nil && in.isUntyped(name) {
				in.initial[in.Defs[name]] = n.Rhs[i]
				if in.isString(n.Rhs[i]) {
					in.mark(name)
				}
			} else if in.isString(target) {
				in.mark(n.Rhs[i])
			}
		}
	}
}

// mark makes e a string, unless it has a type.
func (in inference) mark(e ast.Expr) {
	if e == nil || !in.isUntyped(e) {
		return
	}
	in.Types[e] = types.TypeAndValue{Type: types.Typ[types.String]}
	switch e := e.(type) {
	case *ast.ParenExpr:
		in.mark(e.X)
	case *ast.BinaryExpr:
		in.mark(e.X)
		in.mark(e.Y)
	case *ast.Ident:
		if old := in.ObjectOf(e); in.initial[old] != nil {
			v := types.NewVar(old.Pos(), old.Pkg(), old.Name(), types.Typ[types.String])
			v.SetKind(types.LocalVar)
			types.NewScope(old.Parent(), token.NoPos, token.NoPos, "").Insert(v) // this gives it a parent
			in.retyped[old] = v
			in.mark(in.initial[old])
		}
	}
}

func (in inference) typeOf(e ast.Expr) types.Type {
	if name, ok := e.(*ast.Ident); ok && in.retyped[in.ObjectOf(name)] != nil {
		return types.Typ[types.String]
	}
	return in.TypeOf(e)
}

func (in inference) isUntyped(e ast.Expr) bool {
	t := in.typeOf(e)
	return t == nil || t == types.Typ[types.Invalid]
}

func (in inference) isString(e ast.Expr) bool {
	t := in.typeOf(e)
	return t == types.Typ[types.String] || t == types.Typ[types.UntypedString]
}
