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
	if assign, ok := d.refs.Parent(e.outer).(*ast.AssignStmt); ok && w == (wrapper{}) && len(assign.Lhs) == 1 && d.dropCopy(assign, e.Arg) {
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
	if others := d.sameRepairs(e, r); others != nil {
		e.outer, undoable, d.covers = e.Call, true, append(d.covers, others...)
	}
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
	case c.Is(shape.Unconstrained) || spot.Operand.Role == shape.Elements && !c.Is(shape.PlusForSpace):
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

// sameRepairs returns the findings at the later reads of the variable that holds an escaper's result,
// if this is the first read, and all need the same escaper and nothing else.
func (d *draft) sameRepairs(e escaping, r Repair) (others []extent) {
	v := d.refs.Local(e.outer)
	if v == nil || e.Arg == nil || !e.isRaw() || r.Spot.Content.Is(shape.WholeQuery) || d.holder(e.Call) != v || len(d.Repairs) > 1 {
		return nil
	}
	mentions := d.refs.Of(v)
	if len(mentions) > shape.Budget || isParameter(v) || len(d.writes(v)) > 1 || mentions[1].Ident != e.outer {
		return nil
	}
	for _, read := range mentions[2:] {
		spots := d.Layout.SpotsOf(read.Ident)
		if len(spots) == 0 || spots[0].Operand.Site.Expr == nil {
			return nil
		}
		other := d.findingAt(spots[0].Operand.Site)
		o := other.repair(Reescape)
		if o == nil || len(other.Repairs) > 1 || o.Spot.Operand.Expr != read.Ident || o.Slashes != r.Slashes || d.readsPlus(*o) != d.readsPlus(r) {
			return nil
		}
		others = append(others, extentOf(other.Expr))
	}
	return others
}

// isRaw reports whether the escaper's input is a string that nothing else has escaped.
func (e escaping) isRaw() bool {
	c := e.input.Profile().Content
	byHand := e.Source == ""
	return !c.Is(shape.Escaped|shape.PlusForSpace) && (!byHand || len(e.Call.Args) >= 3 && !c.Is(shape.PassedEscaped|shape.Spelled))
}
