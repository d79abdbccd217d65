package summary

import "github.com/urllint/urllint/internal/model/shape"

// Portable is a summary in a form that gob can write.
type Portable struct {
	Results [len(Results{})][]shape.Node
	Written [][]shape.Node
	Uses    []PortableUse
	Lossy   bool
}

// A PortableUse is a shape.Use without its syntax.
type PortableUse struct {
	Shape                          []shape.Node
	Sink                           shape.Sink
	Scheme, Key, Decoder           string
	Field                          shape.URLField
	KeepsPairs, OwnRoute, ToSigner bool
}

// Export flattens the summary for other packages. Reported is as for shape.Export.
func (s *Summary) Export(reported func(*shape.Operand) bool) Portable {
	p := Portable{Lossy: s.Lossy}
	for i, result := range s.Results {
		p.Results[i] = shape.Export(result, s.Owner, reported)
	}
	for _, written := range s.Written {
		p.Written = append(p.Written, shape.Export(written, s.Owner, reported))
	}
	for _, u := range s.Uses {
		p.Uses = append(p.Uses, PortableUse{shape.Export(u.Shape, s.Owner, reported), u.Sink, u.Scheme, u.Key, u.Decoder, u.Field, u.KeepsPairs, u.OwnRoute, u.ToSigner})
	}
	return p
}

// Import rebuilds an exported summary.
func (p *Portable) Import() *Summary {
	s := &Summary{Owner: &shape.Func{}, Lossy: p.Lossy}
	for i, nodes := range p.Results {
		s.Results[i] = shape.Import(nodes, s.Owner)
	}
	for _, nodes := range p.Written {
		s.Written = append(s.Written, shape.Import(nodes, s.Owner))
	}
	for _, u := range p.Uses {
		s.Uses = append(s.Uses, shape.Use{
			Shape: shape.Import(u.Shape, s.Owner), Sink: u.Sink, Scheme: u.Scheme, Key: u.Key, Decoder: u.Decoder,
			Field: u.Field, KeepsPairs: u.KeepsPairs, OwnRoute: u.OwnRoute, ToSigner: u.ToSigner,
		})
	}
	return s
}
