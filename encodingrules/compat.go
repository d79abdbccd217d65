package encodingrules

// "urllint builder" copies this package into modules as old as Go 1.16, so its
// sources keep to the language and library of that version, which lacks min and
// max. The exceptions are any and iter.Seq2, which the copy spells out.

func min(x, y int) int {
	if x < y {
		return x
	}
	return y
}

func max(x, y int) int {
	if x > y {
		return x
	}
	return y
}
