package flow

import (
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

// maxWrapper is the number of statements up to which an exported function is run for what it does with its parameters.
const maxWrapper = 3

// An agenda holds the work that is known to matter. Most code has nothing to do with URLs and is never run.
//
// A declaration is wanted if its survey says so, if it calls a function or reads a cell that yields URL text,
// or if it stores in a cell that a URL is made of. Callees are run when they are called.
type agenda struct {
	mentions map[types.Object][]*function // who calls, converts to, stores in or concatenates each
	queue    []*function
	shapes   []*shape.Shape // whose cells are wanted
	visited  map[*shape.Shape]bool
	judged   int // uses
}

func (a *agenda) want(fn *function) {
	if !fn.wanted {
		fn.wanted = true
		a.queue = append(a.queue, fn)
	}
}

// demand wants all that mention obj.
func (a *agenda) demand(obj types.Object) {
	for _, fn := range a.mentions[obj] {
		a.want(fn)
	}
	delete(a.mentions, obj)
}

// deposit puts a value into a cell, and follows it if either matters.
func (a *agenda) deposit(cell *shape.Cell, value *shape.Shape) {
	cell.Store(value)
	if a.visited[cell.Shape()] {
		a.shapes = append(a.shapes, value)
	} else if value.Suggestive() && cell.Owner == nil && cell.Object != nil {
		a.demand(cell.Object)
	}
}

// work runs what is wanted until nothing more is.
func (p *Program) work() {
	for next := 0; ; {
		switch {
		case next < len(p.queue):
			if fn := p.queue[next]; fn.global != nil {
				p.initialize(fn.global)
			} else {
				p.run(fn, nil)
			}
			next++
		case p.judged < len(p.Uses):
			if u := &p.Uses[p.judged]; u.Sink.ConcernsURLs() || u.Shape.Suggestive() {
				p.shapes = append(p.shapes, u.Shape)
			}
			p.judged++
		case len(p.shapes) > 0:
			last := len(p.shapes) - 1
			s := p.shapes[last]
			p.shapes = p.shapes[:last]
			p.followCells(s)
		default:
			p.queue = nil
			return
		}
	}
}

// followCells wants whatever stores in the cells of a shape.
func (a *agenda) followCells(s *shape.Shape) {
	for s.HasCell() && len(s.Parts) == 1 {
		s = s.Parts[0]
	}
	if !s.HasCell() || a.visited[s] {
		return
	}
	a.visited[s] = true
	a.shapes = append(a.shapes, s.Parts...)
	if s.Cell != nil {
		if a.shapes = append(a.shapes, s.Cell.Stores()...); s.Cell.Object != nil {
			a.demand(s.Cell.Object)
		}
	}
}

// interestsImporters reports whether other packages may ask about a function: it returns strings, writes to a buffer, validates, or is a short wrapper.
func (fn *function) interestsImporters() bool {
	if fn.obj == nil || fn.Test || !fn.obj.Exported() {
		return false
	}
	short := len(fn.body.List) <= maxWrapper
	for v := range fn.sig.Results().Variables() {
		if list, _ := v.Type().(*types.Slice); isString(v.Type()) || short && isTime(v.Type()) || list != nil && (isString(list.Elem()) || short && isBytes(list)) {
			return true
		}
	}
	validates := fn.sig.Results().Len() == 1 && fn.sig.Params().Len() == 1 && fn.validates()
	return takes(fn.sig, isBuffer) || (short || validates) && takes(fn.sig, isString)
}

// wantExportedValues wants the values of the variables and string types that other packages can use.
func (p *Program) wantExportedValues() {
	for _, g := range p.order {
		if !g.constant && g.obj.Exported() && isString(g.obj.Type()) {
			p.want(g.fn)
			p.demand(g.obj)
		}
	}
	for _, name := range p.stringTypes {
		p.demand(name)
	}
}

func takes(sig *types.Signature, is func(types.Type) bool) bool {
	for v := range sig.Params().Variables() {
		if is(v.Type()) {
			return true
		}
	}
	return false
}
