package flow

import (
	"go/ast"

	"github.com/urllint/urllint/internal/model/shape"
)

// use records that the value of e reaches a destination. Without an expression, e is nil.
func (f *frame) use(e ast.Expr, value *shape.Shape, u shape.Use) {
	if u.Sink == shape.Checked {
		f.checked(e, value, shape.Alphanumeric, u.Node)
		return
	}
	if value == nil || !matters(value, u.Sink) {
		return
	}
	if _, literal := e.(*ast.CompositeLit); literal && value.Kind == shape.KindList && u.Sink == shape.Value {
		for _, element := range value.Parts {
			f.use(element.Operand.Expr, element.Parts[0], u)
		}
		return
	}
	if u.Shape = value; e != nil && (value.Kind != shape.KindText || u.Sink.Decides()) {
		u.Shape = f.element(e, value)
	}
	f.record(u)
}

// matters reports whether a value can be at fault in a sink, now or once its parameters are known.
func matters(value *shape.Shape, sink shape.Sink) bool {
	switch sink {
	case shape.Elsewhere, shape.Shown, shape.Stored, shape.Body, shape.Patched:
		return value.MayBeURL()
	case shape.Value, shape.Format, shape.Verbatim, shape.Hash:
		return value.Kind != shape.KindText && value != shape.Anything
	}
	return true
}

func (f *frame) record(u shape.Use) {
	u.Func, f.parses = &f.fn.Func, f.parses || u.Sink == shape.Link
	if u.Sink == shape.Cleaned && (f.testsScheme || f.parses && f.guards > 0) && !u.Shape.Suggestive() {
		return // code that tells URLs from paths is taken to join only the paths among what it is given
	}
	if u.Sink == shape.Body {
		f.bodies = append(f.bodies, u)
		return
	}
	for in := f; in != nil; in = in.outer {
		if in.fn.params != nil && u.Shape.DependsOn(&in.fn.Func) {
			in.fn.Remember(in.fn.asSeenByCallers(u))
		}
	}
	if u.Shape.Param() == nil || u.Sink.Decides() {
		f.Uses = append(f.Uses, u)
	}
}
