package shape

// An Occasion is one way through the code on which a value is the result of an escaper.
type Occasion struct {
	Escaper *Shape
	Entry   *Shape // the element of a slice or map literal that holds the result, if any
	Stored  bool   // the result is kept in a field or a package variable on that way
}

// EscapedAtTimes returns a way on which s is escaped as a whole, and whether there is one.
func (s *Shape) EscapedAtTimes() (found Occasion, ok bool) {
	budget := Budget
	var search func(*Shape, Occasion) bool
	search = func(s *Shape, way Occasion) bool {
		var next []*Shape
		switch budget--; {
		case budget < 0:
		case s.IsEscape() && s.Transform.Source != "":
			found = Occasion{s, way.Entry, way.Stored}
			return true
		case s.Kind == KindOperand, s.Kind == KindChoice, s.Kind == KindList, s.Kind == KindMap && s.Transform.InPlace && s.Transform.Keeps == AllBytes:
			next = s.Parts
		case s.Kind == KindRef && !s.Cell.EscapedInPlace, s.Kind == KindParam && way.Stored: // other parameters are judged at each call
			next, way.Stored = s.Cell.stores, true
		}
		for _, part := range next[:min(len(next), Budget)] {
			if s.Kind == KindList && part.Kind == KindOperand {
				way.Entry = part
			}
			if search(part, way) {
				return true
			}
		}
		return false
	}
	ok = search(s, Occasion{})
	return found, ok
}

// Alternatives returns the constant strings of which s is one, or nil if it can be anything else.
func (s *Shape) Alternatives() (texts []string) {
	constant := true
	s.Visit(map[*Shape]bool{}, func(s *Shape) bool {
		if s.Kind == KindText {
			texts = append(texts, s.Text)
		} else if s.Kind != KindOperand && s.Kind != KindChoice {
			constant = false
		}
		return constant && len(texts) < Budget
	})
	if !constant {
		return nil
	}
	return texts
}
