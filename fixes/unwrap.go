package fixes

import (
	"go/ast"
	"go/token"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

const escapedElsewhere = "it is escaped elsewhere, where other uses may need that"

func (d *draft) unwrap(r Repair) {
	d.describe("Pass the value unescaped")
	e, ok := d.escapingOf(r.Spot)
	op := r.Spot.Operand
	alsoInURL := len(d.placed(op)) > 0 && r.Spot.Part >= parts.DecodedPath
	switch {
	case ok && e.Source == "" || d.calleeUsesAgain(r.Spot) || alsoInURL:
		d.fail(escapedElsewhere)
	case !ok:
		d.recoverRaw(r.Spot)
	case e.Arg != nil:
		d.redo(e, wrapper{})
	case op.Verb.Text == "" && e.outer == ast.Expr(e.Call):
		d.fail("")
	case len(e.Call.Args) == 1:
		d.around(e.outer, e.Call.Args[0], "", "")
	default: // url.UserPassword
		d.replace(e.outer.Pos(), e.Call.Args[0].Pos(), "")
		d.replace(e.Call.Args[0].End(), e.Call.Args[1].Pos(), ` + ":" + `)
		d.replace(e.Call.Args[1].End(), e.outer.End(), "")
	}
}

// recoverRaw gets the raw text of a value whose escaper must stay: from the argument of a helper, or else by decoding it.
func (d *draft) recoverRaw(spot *parts.Spot) {
	value, escaper := stringOf(spot.Operand), spot.Value.Escaper()
	if escaper == nil || escaper.Transform.Source == "" || spot.Content.Is(shape.WholeQuery) || !isPlainVerb(spot.Operand.Verb.Text) ||
		!isPlainString(d.info.TypeOf(value)) {
		d.fail(escapedElsewhere)
		return
	}
	if call, ok := value.(*ast.CallExpr); ok && d.onlyEscapes(call, escaper.Transform) {
		d.redo(escaping{Transform: &shape.Transform{Arg: call.Args[0]}, outer: call}, wrapper{})
		return
	}
	stmt := d.statement(value)
	if !d.lastResort || !d.wrapOnly || !d.holds(value) || !d.comesFirst(value, stmt) || strings.Contains(d.text(value), "\n") {
		d.fail(escapedElsewhere)
		return
	}
	decode := "PathUnescape"
	if escaper.Transform.Marks&shape.PlusForSpace != 0 {
		decode = "QueryUnescape"
	}
	if assign, ok := stmt.(*ast.AssignStmt); ok && assign.Tok != token.ADD_ASSIGN && len(assign.Rhs) == 1 && assign.Rhs[0] == value {
		d.closeWith(assign.Lhs[0].End(), assign.Lhs[0].End(), ", _")
		d.wrap(value, call(d.qualify("net/url", decode, stmt.Pos())))
		return
	}
	name := d.newVariable("unescaped", stmt)
	d.insertBefore(stmt, name+", _ := "+d.qualify("net/url", decode, stmt.Pos())+"("+d.sourceAt(value, stmt.Pos())+")")
	d.replace(value.Pos(), value.End(), name)
}

// onlyEscapes reports whether a call is of a function that does nothing but return its one parameter after the escaper.
func (f *file) onlyEscapes(call *ast.CallExpr, escaper *shape.Transform) bool {
	if escaper.Call == nil || escaper.Arg == nil || len(call.Args) != 1 || !f.pure(call.Fun) {
		return false
	}
	helper, _ := f.refs.Decl(escaper.Call.Pos()).(*ast.FuncDecl)
	callee := typeutil.StaticCallee(f.info, call)
	if helper == nil || callee == nil || f.info.Defs[helper.Name] != callee {
		return false
	}
	result, _ := only(helper.Body).(*ast.ReturnStmt)
	return result != nil && len(result.Results) == 1 && result.Results[0] == escaper.Call && f.refs.Local(escaper.Arg) == callee.Signature().Params().At(0)
}
