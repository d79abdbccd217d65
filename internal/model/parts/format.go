package parts

// IsBaseOfFormat reports whether the value starts the format of encodingrules.Sprintf, which writes it as it is.
func (s *Spot) IsBaseOfFormat() bool {
	site := s.Operand.Site
	return site.Escapes && s.Part <= Path && site.Pieces[0].Operand == s.Operand
}
