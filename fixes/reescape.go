package fixes

import (
	"go/ast"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// An escaping is the call that escaped a value, and the expression that a fix may replace to undo it.
type escaping struct {
	*shape.Transform
	input *shape.Shape
	outer ast.Expr // the call itself if nothing else uses its result, or the variable that holds it
}

// escapingOf returns how the value in a spot was escaped, if that can be undone for this use alone.
func (d *draft) escapingOf(spot *parts.Spot) (e escaping, ok bool) {
	escaper := spot.Value.Escaper()
	if escaper == nil || escaper.Transform.Call == nil || d.wrapOnly || !d.holds(escaper.Transform.Call) {
		return e, false
	}
	e = escaping{escaper.Transform, escaper.Parts[0], ast.Unparen(spot.Operand.Expr)}
	if list, ok := e.outer.(*ast.CompositeLit); ok && len(list.Elts) == 1 { // an entry of url.Values
		e.outer = ast.Unparen(list.Elts[0])
	}
	if isCall(e.outer, e.Call) {
		return e, true
	}
	v, definition := d.Refs.Local(e.outer), ast.Expr(e.Call)
	if method, ok := d.Refs.Parent(e.Call).(*ast.SelectorExpr); ok && method.Sel.Name == "String" {
		definition, _ = d.Refs.Parent(method).(ast.Expr)
	}
	if v == nil || d.holder(definition) != v {
		return e, false
	}
	if d.onlyReader(v, definition) {
		e.outer = definition
		return e, true
	}
	raw := d.Refs.Local(e.Arg)
	return e, raw != nil && raw != v && !d.Refs.WrittenAfter(raw, e.Call.Pos()) && len(d.writes(v)) == 1
}

// isCall reports whether e is the call, or its result's String method.
func isCall(e ast.Expr, call *ast.CallExpr) bool {
	outer, _ := ast.Unparen(e).(*ast.CallExpr)
	if outer == nil || outer == call {
		return outer != nil
	}
	method, _ := outer.Fun.(*ast.SelectorExpr)
	return method != nil && method.Sel.Name == "String" && method.X == call
}

// redo puts w around the escaper's input, in place of the escaper.
func (d *draft) redo(e escaping, w wrapper) {
	if _, variable := e.outer.(*ast.Ident); variable {
		d.replace(e.outer.Pos(), e.outer.End(), w.before+d.copyOf(e.Arg, e.outer.Pos())+w.after)
		return
	}
	if _, sum := e.Arg.(*ast.BinaryExpr); sum && w == (wrapper{}) && d.needsParentheses(e.outer) {
		w = call("")
	}
	d.around(e.outer, e.Arg, w.before, w.after)
}

// reescape swaps the escaper, or else returns the wrapper that corrects its output.
func (d *draft) reescape(r Repair) (w wrapper, ok bool) {
	spot, pos := r.Spot, r.Spot.Operand.Expr.Pos()
	d.describe("Use an escaper that fits " + spot.String())
	e, undoable := d.escapingOf(spot)
	switch {
	case !undoable || e.Arg == nil:
	case spot.Content.Is(shape.WholeQuery) && d.style == Builder && d.isValues(e.Arg):
		query := "Query"
		if spot.Part == parts.Signed {
			query = "CanonicalQuery"
		}
		d.redo(e, wrapper{d.builder(encodingrules.Strict, e.outer.Pos()) + `("").AddValues(`, ")." + query + "()"})
		return w, false
	case !spot.Content.Is(shape.WholeQuery) && e.isRaw():
		d.redo(e, d.escaper(r, e.outer.Pos()))
		return w, false
	}
	switch c := spot.Content; {
	case c.Is(shape.Unknown) || spot.Operand.Role == shape.Elements && !c.Is(shape.PlusForSpace):
		d.fail("it is escaped in part")
	case r.Slashes:
		w = d.replaceAll("%2F", "/", pos)
		if c.Is(shape.PlusForSpace) {
			w = w.in(d.replaceAll("+", "%20", pos))
		}
	case c.Is(shape.PlusForSpace):
		w = d.replaceAll("+", "%20", pos)
	default:
		w = wrapper{d.qualify("strings", "NewReplacer", pos) + `("&", "%26", "+", "%2B", "=", "%3D", ":", "%3A", "@", "%40").Replace(`, ")"}
	}
	return w, true
}

// isRaw reports whether the escaper's input is a string that nothing else has escaped.
func (e escaping) isRaw() bool {
	c := e.input.Profile().Content
	byHand := e.Source == ""
	return !c.Is(shape.Escaped|shape.PlusForSpace) && (!byHand || len(e.Call.Args) >= 3 && !c.Is(shape.PassedEscaped|shape.Spelled))
}

func (d *draft) unwrap(r Repair) {
	d.describe("Pass the value unescaped")
	e, ok := d.escapingOf(r.Spot)
	op := r.Spot.Operand
	calleeUsesAgain := op.Role == shape.Argument && op.Cell != nil && !d.Refs.ReadOnce(op.Cell.Var)
	alsoInURL := len(d.placed(op)) > 0 && r.Spot.Part >= parts.DecodedPath
	switch {
	case !ok || e.Source == "" || calleeUsesAgain || alsoInURL:
		d.fail("it is escaped elsewhere, where other uses may need that")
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
