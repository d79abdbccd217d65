package shape

// Unnamed returns s without the operands of other packages, for a caller that has no Go expression to stand for them.
func Unnamed(s *Shape) *Shape {
	return rewrite(s, func(s *Shape) *Shape {
		switch {
		case s.has&hasImported == 0:
			return s
		case s.Kind == KindOperand && s.Operand.Site == nil:
			return Unnamed(s.Parts[0])
		}
		return nil
	})
}
