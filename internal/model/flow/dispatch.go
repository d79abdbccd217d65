package flow

import (
	"go/types"
	"maps"
	"slices"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// dispatch returns the bytes of the string that a method of one of the package's interfaces returns, or nil.
// The package's own implementations stand for all, if each computes its result: one that returns a constant is a stand-in.
func (p *Program) dispatch(method types.Object) *shape.Shape {
	result, seen := p.dispatched[method]
	if seen || !slices.ContainsFunc(p.abstract[method.Name()], func(m *types.Func) bool { return m == method }) {
		return result
	}
	p.dispatched[method] = nil
	for _, fn := range p.methods[method.Name()] {
		if !types.Identical(fn.sig, method.Type()) {
			continue
		}
		if p.run(fn, nil); fn.stage != done || fn.results[0] == nil || fn.results[0].Kind == shape.KindText || fn.results[0].Kind == shape.KindRef {
			return nil
		}
		result = shape.Either(result, fn.results[0])
	}
	if result != nil {
		p.dispatched[method] = shape.Map(blurred(result), &known.Cut)
	}
	return p.dispatched[method]
}

// dispatchExported works out what other packages get from the package's interfaces.
func (p *Program) dispatchExported() {
	for _, name := range slices.Sorted(maps.Keys(p.abstract)) {
		for _, method := range p.abstract[name] {
			if method.Exported() && p.methods[name] != nil {
				p.dispatch(method)
			}
		}
	}
	p.work()
}
