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
		d.dropAssignedDecode(parent, decode)
	case *ast.ValueSpec:
		d.around(decode, decode.Args[0], "", ", error(nil)")
	default:
		d.fail("the error that it returns is passed on")
	}
}

func (d *draft) dropAssignedDecode(assign *ast.AssignStmt, decode *ast.CallExpr) {
	target, value := assign.Lhs[0], decode.Args[0]
	err, _ := assign.Lhs[1].(*ast.Ident)
	var checks []ast.Stmt
	if test, ok := d.refs.Parent(assign).(*ast.IfStmt); ok && !d.wrapOnly && err != nil {
		if (d.isItself(target, value) && d.onlyChecks(test, err) || d.onlyCopiesBack(test, value)) && d.remove(test) {
			return
		}
	} else if check, _ := d.following(assign).(*ast.IfStmt); err != nil && err.Name != "_" && check != nil && check.Init == nil && d.onlyChecks(check, err) {
		checks = append(checks, check)
	}
	unchecked := err != nil && (err.Name == "_" || checks != nil) && !d.wrapOnly
	switch {
	case unchecked && d.dropCopy(assign, value, checks...):
	case d.isItself(target, value) && err != nil && err.Name == "_":
		d.replace(assign.Pos(), err.Pos(), "")
		d.around(decode, value, "", "")
	case d.isItself(target, value):
		d.replace(assign.Pos(), assign.Lhs[1].Pos(), "")
		none := "nil"
		if assign.Tok == token.DEFINE {
			none = "error(nil)"
		}
		d.replace(decode.Pos(), decode.End(), none)
	case unchecked && (assign.Tok == token.ASSIGN || isDefined(d.info, target)):
		d.replace(target.End(), err.End(), "")
		if d.around(decode, value, "", ""); !d.remove(checks...) {
			d.fail("")
		}
	default:
		d.around(decode, value, "", ", error(nil)")
	}
}

// onlyCopiesBack reports whether test is "if x, err := ...; err == nil { value = x }".
func (f *file) onlyCopiesBack(test *ast.IfStmt, value ast.Expr) bool {
	assign, then := test.Init.(*ast.AssignStmt), only(test.Body)
	return assign.Tok == token.DEFINE && test.Else == nil && then != nil && f.pure(value) &&
		f.text(test.Cond) == f.text(assign.Lhs[1])+" == nil" && f.text(then) == f.text(value)+" = "+f.text(assign.Lhs[0])
}

func isDefined(info *types.Info, e ast.Expr) bool {
	id, _ := e.(*ast.Ident)
	return id != nil && id.Name != "_" && info.Defs[id] != nil
}

// onlyChecks reports whether check is "if err != nil {...}", and nothing after it depends on this err.
func (f *file) onlyChecks(check *ast.IfStmt, err *ast.Ident) bool {
	v := f.refs.Local(err)
	plain := check.Else == nil && f.text(check.Cond) == err.Name+" != nil"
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
