package shape

// OccasionalEscaper returns an escaper whose result s is on some way through the code, or nil.
// Stored tells that the result is kept in a field or a package variable on that way.
func (s *Shape) OccasionalEscaper() (escaper *Shape, stored bool) {
	budget := Budget
	var search func(s *Shape, inCell bool) bool
	search = func(s *Shape, inCell bool) bool {
		var ways []*Shape
		switch budget--; {
		case budget < 0:
		case s.IsEscape() && s.Transform.Source != "":
			escaper, stored = s, inCell
			return true
		case s.Kind == KindOperand, s.Kind == KindChoice, s.Kind == KindList, s.Kind == KindMap && s.Transform.keepsBytes() && s.Transform.InPlace:
			ways = s.Parts
		case s.Kind == KindRef && !s.Cell.EscapedInPlace, s.Kind == KindParam && inCell: // other parameters are judged at each call
			ways, inCell = s.Cell.stores, true
		}
		for _, way := range ways[:min(len(ways), Budget)] {
			if search(way, inCell) {
				return true
			}
		}
		return false
	}
	search(s, false)
	return escaper, stored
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
