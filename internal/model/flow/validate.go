package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/shape"
)

// A check is a test of a variable. The variable is presumed to have passed it, except where the code knows that it has not.
type check struct {
	loop       *traversal // whose element it is, if any
	slot       *slot
	raw, valid *shape.Shape
	test       ast.Node // the call or lookup; nil if it is not known which of its results means success
	result     ast.Expr // the variable that took its last result
}

// validates reports whether the function is named like a validator, and does not merely return a cleaned copy.
func (fn *function) validates() bool {
	return guess.Validator(fn.Name) && (fn.sig.Results().Len() != 1 || !isString(firstResult(fn.sig)))
}

// checked presumes that a variable which has been validated holds only the given bytes.
func (f *frame) checked(e ast.Expr, value *shape.Shape, bytes shape.Set, test ast.Node) {
	if value != nil && value.Kind == shape.KindText {
		return
	}
	if value != nil && value.Kind == shape.KindParam && f.fn.validates() {
		f.fn.Remember(shape.Use{Shape: value, Sink: shape.Checked})
	}
	if s := f.place(e, true); s != nil {
		f.check = &check{loop: f.elementOf(e), slot: s, raw: s.value, valid: shape.Hole(shape.Content{Bytes: bytes}), test: test}
		f.set(s, f.check.valid)
		if f.check.loop != nil {
			f.set(f.check.loop.element, f.check.valid)
		}
	}
}

// assigned notes which variable holds the outcome of the check, and for how long.
func (c *check) assigned(target, source ast.Expr) {
	switch {
	case c == nil:
	case c.test == ast.Node(source):
		c.result = target
	case sameVariable(target, c.result):
		c.result = nil
	}
}

// assumeChecked takes the last check back where a condition says that it failed.
func (n narrower) assumeChecked(cond ast.Expr, holds bool) {
	c := n.check
	if c == nil || c.slot.value != c.valid {
		return
	}
	if comparison, ok := cond.(*ast.BinaryExpr); ok && nameOf(comparison.Y) == "nil" {
		isNil := holds == (comparison.Op == token.EQL)
		cond, holds = comparison.X, isNil == isInterface(n.info.TypeOf(comparison.X)) // no error, or some result
	}
	if !holds && (ast.Node(cond) == c.test || sameVariable(cond, c.result)) {
		n.set(c.slot, c.raw)
		if c.loop != nil {
			n.set(c.loop.element, c.loop.before)
		}
	}
}

// forgive presumes, after an if whose branches both go on, that the one for a failed check has dealt with it.
func (c *check) forgive(k *fork) {
	if c == nil || k.live < 2 {
		return
	}
	if i, ok := k.index[c.slot]; ok && k.outcomes[i].arms == 1 && k.outcomes[i].value == c.raw {
		k.outcomes[i] = outcome{slot: c.slot, value: c.valid, arms: 1}
	}
}

// lookedUp presumes that the key of a lookup in a constant set is being validated.
func (f *frame) lookedUp(e *ast.IndexExpr) {
	set, ok := f.underlying(e.X).(*types.Map)
	if !ok || !isString(set.Key()) || basicInfo(set.Elem())&types.IsBoolean == 0 && structOf(set.Elem()) == nil {
		return
	}
	var source ast.Expr
	if name, ok := e.X.(*ast.Ident); ok {
		if g := f.globals[f.info.Uses[name]]; g != nil {
			source = g.source
		} else if v := f.Refs.Local(name); v != nil && len(f.Refs.Of(v)) == 2 {
			if assign, ok := f.Refs.Of(v)[0].Parent.(*ast.AssignStmt); ok {
				source = assign.Rhs[0]
			}
		}
	}
	if literal, ok := source.(*ast.CompositeLit); ok && len(literal.Elts) > 0 {
		f.checked(e.Index, f.eval(e.Index), shape.Alphanumeric, e)
	}
}
