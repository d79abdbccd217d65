package flow

import (
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// A Fact tells other packages what a function does with text,
// or what a field, variable or type holds (its first result).
type Fact struct {
	Results [len(tuple{})][]shape.Node
	Written [][]shape.Node
	Uses    []FactUse
	Lossy   bool
	URLs    bool // it yields or decodes URL text, and so does code that uses it
	Takes   bool // it uses a parameter as, or in, a URL
}

// A FactUse is a use that depends on a parameter.
type FactUse struct {
	Shape                      []shape.Node
	Sink                       shape.Sink
	Scheme, Key                string
	Field                      shape.URLField
	Partly, OwnRoute, ToSigner bool
}

// AFact marks Fact as an analysis fact.
func (*Fact) AFact() {}

func (*Fact) String() string { return "text flow" }

// importFact returns the fact about an object of a followed package, or nil.
func (p *Program) importFact(obj types.Object) *Fact {
	if !p.origin(obj.Pkg()).sibling {
		return nil
	}
	fact, ok := p.facts[obj]
	if !ok {
		if p.pass.ImportObjectFact(obj, &p.answer) {
			copied := p.answer
			fact = &copied
		}
		p.facts[obj] = fact
	}
	return fact
}

// importValue returns what a field, variable or type of another package holds, or nil.
func (p *Program) importValue(obj types.Object) *shape.Shape {
	fact := p.importFact(obj)
	if fact == nil || len(fact.Results[0]) == 0 {
		return nil
	}
	return shape.Import(fact.Results[0], nil, nil)
}

func (p *Program) importMember(m *member) {
	switch value := p.importValue(m.v); {
	case value == nil:
	case value.Kind != shape.KindHole:
		m.cell.Open, m.cell.Initial = false, value
		m.cell.Store(value)
	case value.Profile().Is(shape.Unconstrained):
		m.cell.Default = value
	default:
		m.fixed, m.cell = value, nil
	}
}

// KeyOf returns the name by which every package knows a parameter, field or variable. It starts with its package's path.
func (p *Program) KeyOf(input types.Object) string {
	if p.keys[input] == "" {
		path, _ := p.paths.For(input)
		p.keys[input] = input.Pkg().Path() + "." + string(path)
	}
	return p.keys[input]
}

// PassedTo returns the key of the destination of a use.
func (p *Program) PassedTo(u *shape.Use) string {
	if u.Input != nil {
		return p.KeyOf(u.Input)
	}
	return u.Key
}

// Export publishes the facts of the package. Settled tells which operands have a finding,
// and repaired holds the parameters whose text a fix would escape.
func (p *Program) Export(settled func(*shape.Operand) bool, repaired map[types.Object]bool) {
	if p.pass.Pkg.Name() == "main" || IsStandard(p.pass) {
		return
	}
	for _, fn := range p.functions {
		if fn.obj != nil && fn.obj.Exported() && fn.stage == done && p.declared[fn.obj] == fn && !p.isLocal(fn.obj) {
			if fact := p.fact(fn, settled, repaired); fact != nil {
				p.export(fn.obj, fact)
			}
		}
	}
	for method, result := range p.dispatched {
		if result != nil {
			p.export(method, &Fact{Lossy: true, Results: [3][]shape.Node{shape.Export(result, nil, nil)}})
		}
	}
	for v, m := range p.members {
		if v.Pkg() == p.pass.Pkg && v.Exported() && m.cell != nil && !describesText(v.Type()) {
			p.exportValue(v, m.cell.Shape())
		}
	}
	for t, value := range p.typed {
		if obj := t.Obj(); obj.Pkg() == p.pass.Pkg && obj.Exported() && value.Kind == shape.KindRef && value.Profile().Dynamic {
			p.export(obj, &Fact{Results: [3][]shape.Node{shape.Export(value, nil, nil)}})
		}
	}
	for obj, part := range p.escaped {
		if obj != nil && obj.Exported() && p.declared[obj] == nil && !p.isLocal(obj) {
			p.exportValue(obj, declaredEscaped(part))
		}
	}
}

func (p *Program) isLocal(obj types.Object) bool {
	return obj.Parent() != nil && obj.Parent() != p.pass.Pkg.Scope()
}

func (p *Program) export(obj types.Object, fact *Fact) {
	p.pass.ExportObjectFact(obj, fact)
}

func (p *Program) exportValue(obj types.Object, value *shape.Shape) {
	if profile := value.Profile(); !plain(profile.Content) {
		p.export(obj, &Fact{URLs: profile.Marks != 0 || profile.Is(shape.Escaped), Results: [3][]shape.Node{shape.Export(value, nil, nil)}})
	}
}

// plain reports whether content says no more than that it is some string.
func plain(c shape.Content) bool {
	return c.Is(shape.Unconstrained) && c.IsPlain(shape.Unconstrained|shape.SetByImporters, shape.Spelled) && c.Source == ""
}

// fact returns the function's summary, or nil if its signature says as much.
func (p *Program) fact(fn *function, settled func(*shape.Operand) bool, repaired map[types.Object]bool) *Fact {
	fact := &Fact{Lossy: fn.lossy}
	telling := false
	export := func(s *shape.Shape) []shape.Node {
		if s == nil {
			return nil
		}
		if profile := s.Profile(); !s.HasParam() && plain(profile.Content) && !profile.Composite {
			return nil
		}
		telling, fact.URLs = true, fact.URLs || s.Suggestive()
		return shape.Export(s, &fn.Func, settled)
	}
	for i, result := range fn.results {
		fact.Results[i] = export(result)
	}
	for _, written := range fn.written {
		fact.Written = append(fact.Written, export(written))
	}
	uses := slices.Clone(fn.uses)
	for _, cell := range fn.params {
		if cell == nil {
			continue
		}
		if repaired[cell.Input] {
			uses = append(uses, shape.Use{Shape: cell.Shape(), Sink: shape.Passed, Input: cell.Input})
		}
		// A string that goes nowhere may be a log line.
		telling = telling || isString(fn.sig.Params().At(cell.Index).Type()) && len(fn.uses) == 0
	}
	for _, u := range uses {
		if bare := u.Shape.Bare(); bare.Kind == shape.KindParam {
			u.Shape = bare
		}
		telling = telling || u.Sink.Decides() || u.Shape.Kind != shape.KindParam || u.Shape.Cell.Format
		fact.URLs = fact.URLs || u.Sink == shape.QueryDecode || u.Sink == shape.PathDecode
		fact.Takes = fact.Takes || u.Sink.ConcernsURLs() || u.Shape.Suggestive()
		fact.Uses = append(fact.Uses, FactUse{shape.Export(u.Shape, &fn.Func, settled), u.Sink, u.Scheme, p.PassedTo(&u), u.Field, u.Partly, u.OwnRoute, u.ToSigner})
	}
	if !telling {
		return nil
	}
	return fact
}
