package shape

import "go/types"

// MaxInputs is the number of inputs above which a list of them may be incomplete.
const MaxInputs = 256

// Inputs returns the parameters, fields and variables through which other packages can put raw text into s.
func Inputs(s *Shape) (inputs []types.Object) {
	visitUnescaped(s, map[*Shape]bool{}, func(cell *Cell) { inputs = append(inputs, cell.allInputs()...) })
	return inputs
}

func (c *Cell) allInputs() []types.Object {
	if c.inputs != nil {
		return c.inputs
	}
	c.inputs = []types.Object{}
	seen := map[*Shape]bool{}
	var add func(*Cell)
	add = func(cell *Cell) {
		if cell.Input != nil && len(c.inputs) <= MaxInputs {
			c.inputs = append(c.inputs, cell.Input)
		}
		for _, store := range cell.stores {
			visitUnescaped(store, seen, add)
		}
	}
	visitUnescaped(c.Shape(), seen, add)
	return c.inputs
}

// visitUnescaped visits the cells whose text gets into s without passing an escaper.
func visitUnescaped(s *Shape, seen map[*Shape]bool, visit func(*Cell)) {
	s.Visit(seen, func(s *Shape) bool {
		if s.Cell != nil {
			visit(s.Cell)
		}
		return s.Cell == nil && (s.Kind != KindMap || !s.Transform.Escapes())
	})
}
