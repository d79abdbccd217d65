package api

// Sale has text before the fault whose length differs in bytes and in the UTF-16 units of editors.
func Sale(colour string) (label, link string) {
	return "Røde møbler 🛋", "https://example.com/sale?colour=" + colour
}

func Raw(filter string) string {
	//urllint:ignore query-concat the caller encodes it
	return "https://example.com/raw?filter=" + filter
}
