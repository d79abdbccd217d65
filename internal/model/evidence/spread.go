package evidence

import "slices"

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
		return p.spread(slices.Concat(p.marks[IsEscaped], p.unparked(p.reach(parkedEscapes))), p.forward, nil, Copied, Decoded)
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

// unparked returns the places at which a label goes into or comes out of a medium.
func (p *Program) unparked(r reach) (origins []origin) {
	for _, o := range r.origins() {
		for _, a := range p.forward.of(o.node) {
			if a.way == Parked && r[a.to] != nil {
				origins = append(origins, origin{node: a.to, step: o.step})
			}
		}
	}
	return origins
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

func (r reach) origins() (origins []origin) {
	for n, step := range r {
		if step != nil {
			origins = append(origins, origin{node: Node(n), step: step})
		}
	}
	return origins
}
