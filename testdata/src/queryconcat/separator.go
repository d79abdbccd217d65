package queryconcat

import "strings"

func joinedLink(text, sep string) string {
	return "https://example.com/search?q=" + strings.Join(strings.Fields(text), sep) // want "query-concat"
}

func JoinedLinks(text string) []string {
	return []string{joinedLink(text, "+"), joinedLink(text, "%20")}
}
