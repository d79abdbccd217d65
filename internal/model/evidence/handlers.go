package evidence

import "cmp"

// readers are the handlers that tell apart two spellings of a part of their request's URL.
type readers struct {
	inPackage  map[*Graph]*Step
	inProgram  reach // at the node of any medium
	transports reach // those of inProgram that are transports
}

// Reader returns where a handler compares, hashes or cuts up the encoded path or query of its request, or nil. A URL
// that the program requests may well reach it. If the URL names a host, only transports and the handlers in the same package count.
func (p *Program) Reader(g *Graph, part Part, namesHost bool) *Step {
	r, ok := p.readers[part]
	if !ok {
		r = p.findReaders(part)
		p.readers[part] = r
	}
	if namesHost {
		return cmp.Or(r.inPackage[g], r.transports[p.node(g, Node(Data))])
	}
	return cmp.Or(r.inPackage[g], r.inProgram[p.node(g, Node(Data))])
}

func (p *Program) findReaders(part Part) readers {
	r, served := readers{inPackage: map[*Graph]*Step{}}, p.reach(question(IsServed))
	var origins, transports []origin
	add := func(g *Graph, step *Step) {
		r.inPackage[g] = cmp.Or(r.inPackage[g], step)
		origins = append(origins, origin{node: p.node(g, Node(Data)), step: step})
	}
	for _, read := range p.marks[ReadsPath+Label(part)] {
		if step := p.exactUse(read.node, part); step != nil && served[read.node] != nil {
			if add(read.graph, step); p.reach(question(IsSent))[read.node] != nil {
				transports = append(transports, origins[len(origins)-1])
			}
		}
	}
	if part == Path { // even a decoded path shows whether a space was sent as '+'
		serves := map[*Graph]bool{}
		for _, request := range p.marks[IsServed] {
			serves[request.graph] = true
		}
		for _, plus := range p.marks[NamesPlus] {
			if serves[plus.graph] {
				add(plus.graph, plus.step)
			}
		}
	}
	r.inProgram = p.spread(origins, p.forward, nil, Relayed) // the media link the packages of one program
	r.transports = p.spread(transports, p.forward, nil, Relayed)
	return r
}
