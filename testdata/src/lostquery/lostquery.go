package lostquery

import (
	"net/http"
	"net/url"
	"strconv"
)

func Dropped(r *http.Request, key string) {
	r.URL.Query().Set("k", key) // want `^lost-query: r.URL.Query\(\) returns a copy`
}

func NeverStored(u *url.URL, page string) string {
	q := u.Query() // want "lost-query"
	q.Set("page", page)
	q.Del("cursor")
	return u.String()
}

func Overwritten(v url.Values) *url.URL {
	u, _ := url.Parse("https://example.com/x?version=2")
	u.RawQuery = v.Encode() // want "lost-query: .* overwrites"
	return u
}

func FromPath(r *http.Request) string {
	u, _ := url.Parse(r.URL.EscapedPath())
	return u.Query().Get("sort") // want "lost-query: .* always empty"
}

func OfRequest(v url.Values) *http.Request {
	req, _ := http.NewRequest(http.MethodGet, "https://example.com/x?version=2", nil)
	req.Header.Set("Accept", "text/plain")
	req.URL.RawQuery = v.Encode() // want "lost-query: .* overwrites"
	return req
}

func AfterStore(u *url.URL) {
	q := u.Query() // want "lost-query"
	u.RawQuery = q.Encode()
	q.Set("page", "2")
}

func Declared(u *url.URL) {
	var q = u.Query() // want "lost-query"
	q.Set("page", "2")
}

func paged(q url.Values, page int) { q.Set("page", strconv.Itoa(page)) }

func InHelper(r *http.Request) {
	paged(r.URL.Query(), 2) // want "lost-query"
}

func InHelperLater(u *url.URL) string {
	q := u.Query() // want "lost-query"
	paged(q, 2)
	return u.String()
}

func DeclaredBefore(u *url.URL) {
	var q url.Values
	q = u.Query() // want "lost-query"
	q.Set("a", "b")
}
