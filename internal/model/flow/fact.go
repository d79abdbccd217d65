package flow

import (
	"go/types"

	"github.com/urllint/urllint/internal/model/flow/summary"
	"github.com/urllint/urllint/internal/model/shape"
)

// A Fact tells other packages what a function does with text,
// or what a field, variable or type holds (its first result).
type Fact struct {
	summary.Portable
	URLs  bool // it yields or decodes URL text, and so does code that uses it
	Takes bool // it uses a parameter as, or in, a URL
}

// AFact marks Fact as an analysis fact.
func (*Fact) AFact() {}

func (*Fact) String() string { return "text flow" }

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

// Export publishes the facts of the package. Reported tells which operands have a finding.
func (p *Program) Export(reported func(*shape.Operand) bool) {
	if p.pass.Pkg.Name() == "main" || IsStandard(p.pass) {
		return
	}
	p.Templates.Export(p.pass)
	for _, fn := range p.functions {
		if fn.obj != nil && fn.obj.Exported() && fn.stage == done && p.declared[fn.obj] == fn && !isLocal(fn.obj) {
			if fact := fn.fact(reported); fact != nil {
				p.pass.ExportObjectFact(fn.obj, fact)
			}
		}
	}
	for method, result := range p.dispatched {
		if result != nil {
			fact := valueFact(result)
			fact.Lossy = true
			p.pass.ExportObjectFact(method, fact)
		}
	}
	for v, m := range p.members {
		if v.Pkg() == p.pass.Pkg && v.Exported() && m.cell != nil && !describesText(v.Type()) {
			p.exportValue(v, m.cell.Shape())
		}
	}
	for t, value := range p.typed {
		if obj := t.Obj(); obj.Pkg() == p.pass.Pkg && obj.Exported() && value.Kind == shape.KindRef && value.Profile().Dynamic {
			p.pass.ExportObjectFact(obj, valueFact(value))
		}
	}
	for obj, part := range p.escaped {
		if obj != nil && obj.Exported() && p.declared[obj] == nil && !isLocal(obj) {
			p.exportValue(obj, declaredEscaped(part))
		}
	}
}

func isLocal(obj types.Object) bool {
	return obj.Parent() != nil && obj.Parent() != obj.Pkg().Scope()
}

// valueFact returns the fact about what something holds or returns.
func valueFact(value *shape.Shape) *Fact {
	fact := &Fact{}
	fact.Results[0] = shape.Export(value, nil, nil)
	return fact
}

func (p *Program) exportValue(obj types.Object, value *shape.Shape) {
	if profile := value.Profile(); !plain(profile.Content) {
		fact := valueFact(value)
		fact.URLs = profile.Marks != 0 || profile.Is(shape.Escaped)
		p.pass.ExportObjectFact(obj, fact)
	}
}

// plain reports whether content says no more than that it is some string.
func plain(c shape.Content) bool {
	return c.Is(shape.Unconstrained) && c.IsPlain(shape.Unconstrained|shape.SetByImporters, shape.Spelled) && c.Source == ""
}

// fact returns the function's summary, or nil if its signature says as much.
func (fn *function) fact(reported func(*shape.Operand) bool) *Fact {
	fact, public := &Fact{}, summary.Summary{Owner: fn.Owner, Lossy: fn.Lossy}
	informative := false
	ifInformative := func(s *shape.Shape) *shape.Shape {
		if s == nil {
			return nil
		}
		if profile := s.Profile(); !s.HasParam() && plain(profile.Content) && !profile.Composite {
			return nil
		}
		informative, fact.URLs = true, fact.URLs || s.Suggestive()
		return s
	}
	for i, result := range fn.Results {
		public.Results[i] = ifInformative(result)
	}
	for _, written := range fn.Written {
		public.Written = append(public.Written, ifInformative(written))
	}
	for _, cell := range fn.params {
		if cell == nil {
			continue
		}
		// A string that goes nowhere may be a log line.
		informative = informative || isString(fn.sig.Params().At(cell.Index).Type()) && len(fn.Uses) == 0
	}
	for _, u := range fn.Uses {
		if bare := u.Shape.Bare(); bare.Kind == shape.KindParam {
			u.Shape = bare
		}
		informative = informative || u.Sink.Decides() || u.Shape.Kind != shape.KindParam || u.Shape.Cell.Format
		fact.URLs = fact.URLs || u.Sink == shape.QueryDecode || u.Sink == shape.PathDecode
		fact.Takes = fact.Takes || u.Sink.ConcernsURLs() || u.Shape.Suggestive()
		public.Uses = append(public.Uses, u)
	}
	if !informative {
		return nil
	}
	fact.Portable = public.Export(reported)
	return fact
}
