package fixes

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

func (d *draft) decodeAsPath(u *shape.Use) {
	d.describe("Decode with url.PathUnescape")
	fun := u.Node.(*ast.CallExpr).Fun
	d.replace(fun.Pos(), fun.End(), d.qualify("net/url", "PathUnescape", fun.Pos()))
}

// dropDecode replaces a decoding call by its argument, and removes the handling of its error if it can.
func (d *draft) dropDecode(u *shape.Use) {
	d.describe("Use the value as it is")
	decode := u.Node.(*ast.CallExpr)
	switch parent := d.refs.Parent(decode).(type) {
	case *ast.ReturnStmt:
		d.around(decode, decode.Args[0], "", ", nil")
	case *ast.AssignStmt:
		err, _ := parent.Lhs[1].(*ast.Ident)
		check, _ := d.following(parent).(*ast.IfStmt)
		declared := parent.Tok == token.ASSIGN || isDefined(d.info, parent.Lhs[0])
		if err == nil || !declared || d.wrapOnly || err.Name != "_" && !d.onlyChecks(check, err) {
			d.around(decode, decode.Args[0], "", ", error(nil)")
			return
		}
		d.replace(parent.Lhs[0].End(), err.End(), "")
		d.around(decode, decode.Args[0], "", "")
		if err.Name != "_" && !d.remove(check) {
			d.fail("")
		}
	case *ast.ValueSpec:
		d.around(decode, decode.Args[0], "", ", error(nil)")
	default:
		d.fail("the error that it returns is passed on")
	}
}

func isDefined(info *types.Info, e ast.Expr) bool {
	id, _ := e.(*ast.Ident)
	return id != nil && id.Name != "_" && info.Defs[id] != nil
}

// onlyChecks reports whether check is "if err != nil {...}", and nothing after it depends on this err.
func (f *file) onlyChecks(check *ast.IfStmt, err *ast.Ident) bool {
	v := f.refs.Local(err)
	plain := check != nil && check.Init == nil && check.Else == nil && f.text(check.Cond) == err.Name+" != nil"
	// A label must stay in use.
	if !plain || v == nil || isParameter(v) || has(check, func(jump *ast.BranchStmt) bool { return jump.Label != nil }) {
		return false
	}
	later := f.refsFrom(v, check.End())
	if len(later) == 0 {
		return true
	}
	assign, _ := later[0].Parent.(*ast.AssignStmt)
	if assign == nil || !later[0].Write || f.refs.Parent(assign) != f.refs.Parent(check) {
		return false
	}
	return assign.Tok == token.DEFINE || f.info.Defs[err] == nil && f.staysDeclared(v)
}
