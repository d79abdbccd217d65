package flow

import (
	"go/types"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// maxImplementations is the number of methods of one name up to which an interface's are looked for.
const maxImplementations = 8

// dispatch returns what a method of one of the package's interfaces returns, if that needs no escaping, and else nil.
// The package's own implementations stand for all where the method computes its result from arguments, as a signer does.
func (p *Program) dispatch(obj types.Object) *shape.Shape {
	method, _ := obj.(*types.Func)
	candidates := p.methods[obj.Name()]
	if method == nil || method.Signature().Recv() == nil || method.Signature().Params().Len() == 0 || len(candidates) > maxImplementations {
		return nil
	}
	iface, _ := method.Signature().Recv().Type().Underlying().(*types.Interface)
	var all shape.Content
	for _, fn := range candidates {
		receiver := known.Named(fn.sig.Recv().Type())
		if iface == nil || receiver == nil || !types.Implements(types.NewPointer(receiver.Type()), iface) {
			continue
		}
		if p.run(fn, nil); fn.stage != done || !isComputedAndSafe(fn.Results[0]) {
			return nil
		}
		all = all.Union(fn.Results[0].Profile().Content)
	}
	if all.Bytes == (shape.Set{}) {
		return nil
	}
	return shape.Hole(shape.Content{Bytes: all.Bytes})
}

func isComputedAndSafe(result *shape.Shape) bool {
	return result != nil && !result.HasCell() && !result.Suggestive() && result.Profile().Dynamic && !result.Profile().Bytes.HasAny(shape.Syntax)
}

// dispatchExported works out what other packages get from the package's interfaces.
func (p *Program) dispatchExported() {
	for _, method := range p.interfaceMethods {
		if method.Exported() && p.declared[method] == nil {
			p.dispatched[method] = p.dispatch(method)
		}
	}
	p.work()
}
