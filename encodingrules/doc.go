// Package encodingrules builds and edits URLs, encoding each value exactly
// once for the part in which it lands.
//
//	encodingrules.New("https://example.com/search").Add("q", "rød & sort").String()
//	// https://example.com/search?q=r%C3%B8d%20%26%20sort
//
// [Sprintf] does the same for a format:
//
//	encodingrules.Sprintf("%s/search?q=%s", "https://example.com", "rød & sort")
//
// Arguments are raw text. The base is a URL, absolute or relative, and is
// never re-encoded: an edit leaves every other byte, and the order of the
// parameters, as it was. No value can add a parameter or a fragment, or change
// the scheme or the host.
//
// A [Mode] chooses the encoding: [Component] as encodeURIComponent writes it,
// [Form] as an HTML form does, and [Strict] as signatures require.
package encodingrules
