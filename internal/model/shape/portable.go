package shape

// maxPortableText bounds the constant text that travels to other packages.
const maxPortableText = 2048

// A Node is a shape in a form that gob can write. Parts index the nodes before it.
type Node struct {
	Kind      Kind
	Text      string // of text; the name of an operand
	Parts     []int
	Content   *Content
	Transform *Transform // without its syntax
	Index     int        // of a parameter
	Printf    bool
	Reported  bool
}

// Export flattens s for other packages. The root comes last.
// Parameters of owner stay parameters; reported tells which operands have a finding,
// and if it is nil they are left out.
func Export(s *Shape, owner *Func, reported func(*Operand) bool) []Node {
	if s == nil {
		return nil
	}
	nodes := make([]Node, 0, 1+2*len(s.Parts))
	index := map[*Shape]int{}
	var add func(*Shape) int
	add = func(s *Shape) int {
		if i, ok := index[s]; ok {
			return i
		}
		if len(index) > Budget {
			return 0
		}
		index[s] = 0
		n := Node{Kind: s.Kind, Text: s.Text}
		parts := s.Parts
		switch {
		case s.Kind == KindParam && s.Cell.Owner == owner:
			n.Index, n.Printf = s.Cell.Index, s.Cell.Format
		case s.Kind == KindRef && s.Cell.Initial != nil && s.Cell.Closed():
			n.Kind, parts = KindChoice, []*Shape{s.Cell.Value()}
		case s.Kind == KindHole, s.Cell != nil, len(s.Text) > maxPortableText, isOneValue(s):
			n, parts = holeNode(s), nil
		case s.Kind == KindOperand && reported == nil:
			n.Kind = KindConcat
		case s.Kind == KindOperand:
			n.Text, n.Reported = s.Operand.Name, s.Operand.Role == Reported || reported(s.Operand)
		case s.Kind == KindMap:
			t := *s.Transform
			t.Call, t.Arg = nil, nil
			n.Transform = &t
		}
		for _, part := range parts {
			n.Parts = append(n.Parts, add(part))
		}
		nodes = append(nodes, n)
		index[s] = len(nodes) - 1
		return len(nodes) - 1
	}
	if add(s); len(index) > Budget {
		return []Node{holeNode(s)}
	}
	return nodes
}

// isOneValue reports whether a choice tells no more than its content does.
func isOneValue(s *Shape) bool {
	return s.Kind == KindChoice && !s.HasParam() && !s.Suggestive() && s.Profile().Dynamic && !s.Profile().Literal.HasAny("=/")
}

func holeNode(s *Shape) Node {
	content := s.Profile().Content
	return Node{Kind: KindHole, Content: &content}
}

// Import rebuilds an exported shape, with parameters of owner. Its operands get their place from Substitute.
func Import(nodes []Node, owner *Func) *Shape {
	if len(nodes) == 0 {
		return nil
	}
	shapes := make([]*Shape, len(nodes))
	for i, n := range nodes {
		parts := make([]*Shape, len(n.Parts))
		for j, part := range n.Parts {
			parts[j] = shapes[min(part, i-1)]
		}
		var s *Shape
		switch n.Kind {
		case KindText:
			s = Text(n.Text, nil)
		case KindHole:
			s = Hole(*n.Content)
		case KindParam:
			s = (&Cell{Owner: owner, Index: n.Index, Format: n.Printf}).Shape()
		case KindOperand:
			op := Operand{Name: n.Text, Role: Remote}
			if n.Reported {
				op.Role = Reported
			}
			s = Named(parts[0], &op)
			s.has |= hasImported
		default:
			s = (&Shape{Kind: n.Kind, Transform: n.Transform}).withParts(parts)
		}
		shapes[i] = s
	}
	return shapes[len(shapes)-1]
}
