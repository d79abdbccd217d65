package invalidurl

import "net/url"

func joinAll(base string, elements ...string) string {
	joined, _ := url.JoinPath(base, elements...)
	return joined
}

// Escaping the address would cure nothing, so it has no finding of its own.
func QueryThroughJoin(base, email string) string {
	return joinAll(base, "/avatar?size=40&email=", email) // want "invalid-url: .*no fix"
}
