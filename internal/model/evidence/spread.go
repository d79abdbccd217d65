package evidence

import "slices"

// A reach holds, for each node, the nearest step from which a label has spread to it, or nil.
type reach []*Step

// A question is a label, or something that follows from several.
type question uint8

const (
	parkedEscapes question = iota + question(Implemented) + 1
	leavesAsText
	sharesSecret
	usedUnseen
)

// reach returns the answer to a question for all nodes.
func (p *Program) reach(q question) reach {
	if p.spreads[q] == nil {
		p.spreads[q] = p.answer(q)
	}
	return p.spreads[q]
}

func (p *Program) answer(q question) reach {
	switch q {
	case parkedEscapes:
		// A medium gives an escaped value back as it was. A whole URL that passes through one does not count,
		// since a value can only be had from it by cutting, which is opaque.
		return p.spread(p.marks[IsEscaped], p.forward, p.urls(), Copied, Decoded, Parked)
	case question(IsEscaped):
		return p.spread(slices.Concat(p.marks[IsEscaped], p.reach(parkedEscapes).origins()), p.forward, nil, Copied, Decoded)
	case question(IsSyntax), question(IsFixed):
		return p.spread(p.marks[q], p.forward, nil, Copied, Decoded)
	case leavesAsText:
		return p.spread(p.marks[ToOutside], p.backward, p.urls(), Copied)
	case sharesSecret:
		secrets := p.spread(p.marks[ToSecret], p.backward, isInward, Copied).origins()
		return p.spread(secrets, p.forward, p.urls(), Copied)
	case usedUnseen:
		return p.spread(p.marks[Exported], p.backward, nil, Copied, Decoded, Consumed)
	}
	if label := Label(q); label >= ToSink && label <= ToSecret {
		return p.spread(p.marks[label], p.backward, nil, Copied, Decoded, Consumed)
	}
	return p.spread(p.marks[q], p.forward, nil, Copied)
}

func isInward(n Node) bool { return n&1 != 0 }

// urls returns a test for the nodes in which pieces are put together as a URL.
func (p *Program) urls() func(Node) bool {
	spelled, urls := p.reach(question(IsURL)), map[Node]bool{}
	for _, o := range p.marks[Joins] {
		if spelled[o.node] != nil {
			urls[o.node] = true
		}
	}
	return func(n Node) bool { return urls[n] }
}

// spread searches breadth first from all the origins at once, along edges of the given ways. It enters no barred node.
func (p *Program) spread(origins []origin, edges adjacency, barred func(Node) bool, ways ...Way) reach {
	steps, queue := make(reach, p.size), make([]Node, 0, len(origins))
	visit := func(n Node, step *Step) {
		if steps[n] == nil && (barred == nil || !barred(n)) {
			steps[n], queue = step, append(queue, n)
		}
	}
	for _, o := range origins {
		visit(o.node, o.step)
	}
	for i := 0; i < len(queue); i++ {
		for _, a := range edges.of(queue[i]) {
			if slices.Contains(ways, a.way) {
				visit(a.to, steps[queue[i]])
			}
		}
	}
	return steps
}

func (r reach) origins() (origins []origin) {
	for n, step := range r {
		if step != nil {
			origins = append(origins, origin{node: Node(n), step: step})
		}
	}
	return origins
}
