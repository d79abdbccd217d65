package unknownbase

import (
	"net/url"
)

func Callback(pageURL, code string) string {
	return pageURL + "?code=" + url.QueryEscape(code) // want "^unknown-base: pageURL may have a query"
}

func Anchor(pageURL string) string {
	return pageURL + "#top" // want "unknown-base: .* fragment"
}

func Overwritten(raw string, v url.Values) *url.URL {
	u, _ := url.Parse(raw)
	u.RawQuery = v.Encode() // want "unknown-base: .* overwrites the query"
	return u
}

func Rooted(raw string) *url.URL {
	u, _ := url.Parse(raw)
	u.Path = "/api/items" // want "unknown-base: .* overwrites the path"
	return u
}

func Correct(baseURL, name string, v url.Values) []string {
	u, _ := url.Parse("https://example.com/x")
	u.RawQuery = v.Encode()
	return []string{u.String(), baseURL + "/items?a=1", "Who is " + name + "?"}
}
