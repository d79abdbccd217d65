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
	e = escaping{escaper.Transform, escaper.Parts[0], stringOf(spot.Operand)}
	v, definition := d.refs.Local(e.outer), e.Call
	if text := d.stringCall(e.Call); text != nil {
		definition = text
	}
	if e.outer == ast.Expr(e.Call) || e.outer == ast.Expr(definition) {
		return e, true
	}
	if v == nil || d.holder(definition) != v {
		return e, false
	}
	if d.onlyReader(v, definition) {
		e.outer = definition
		return e, true
	}
	raw := d.refs.Local(e.Arg)
	return e, raw != nil && raw != v && !d.refs.WrittenAfter(raw, e.Call.Pos()) && len(d.writes(v)) == 1
}

// stringOf returns an operand's expression, or the one string in it if it is an entry of url.Values.
func stringOf(op *shape.Operand) ast.Expr {
	if list, ok := ast.Unparen(op.Expr).(*ast.CompositeLit); ok && len(list.Elts) == 1 {
		return ast.Unparen(list.Elts[0])
	}
	return ast.Unparen(op.Expr)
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
