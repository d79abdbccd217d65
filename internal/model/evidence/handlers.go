package evidence

import "cmp"

// readers are the handlers that tell apart two spellings of a part of their request's URL.
type readers struct {
	inPackage map[*Graph]*Step
	inProgram reach // at the node of any medium
}

// Reader returns where a handler compares, hashes or cuts up the encoded path or query of its request, or nil. A URL
// that the program requests may well reach it. If the URL names a host, only handlers in the same package count.
func (p *Program) Reader(g *Graph, part Part, namesHost bool) *Step {
	r, ok := p.readers[part]
	if !ok {
		r = p.findReaders(part)
		p.readers[part] = r
	}
	if namesHost {
		return r.inPackage[g]
	}
	return cmp.Or(r.inPackage[g], r.inProgram[p.node(g, Node(Data))])
}

func (p *Program) findReaders(part Part) readers {
	r, served := readers{inPackage: map[*Graph]*Step{}}, p.reach(question(IsServed))
	var origins []origin
	for _, read := range p.marks[ReadsPath+Label(part)] {
		if step := p.exactUse(read.node, part); step != nil && served[read.node] != nil {
			r.inPackage[read.graph] = cmp.Or(r.inPackage[read.graph], step)
			origins = append(origins, origin{node: p.node(read.graph, Node(Data)), step: step})
		}
	}
	r.inProgram = p.spread(origins, p.forward, nil, Parked) // the media link the packages of one program
	return r
}
