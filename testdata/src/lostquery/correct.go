package lostquery

import (
	"net/url"
	"strconv"
)

func Stored(page string) *url.URL {
	u, _ := url.Parse("https://example.com/x?version=2")
	q := u.Query()
	q.Set("page", page)
	u.RawQuery = q.Encode()
	return u
}

func Copy(u *url.URL) (url.Values, string) {
	q, defaults := u.Query(), u.Query()
	q.Del("signature")
	defaults.Set("page", "1")
	return q, defaults.Get("page")
}

func Cleared() *url.URL {
	u, _ := url.Parse("https://example.com/x?version=2")
	u.RawQuery = ""
	return u
}

func Paged(u url.URL, get func(string)) {
	for page := range 3 {
		u.RawQuery = "page=" + strconv.Itoa(page)
		get(u.String())
	}
}

func StoredNextTime(u *url.URL, get func(*url.URL) string) {
	q := u.Query()
	for range 3 {
		u.RawQuery = q.Encode()
		q.Set("cursor", get(u))
	}
}

func sorted(q url.Values) string {
	q.Set("sort", "name")
	return q.Encode()
}

func HelperReads(u *url.URL) string {
	q := u.Query()
	paged(q, 2)
	u.RawQuery = q.Encode()
	return sorted(u.Query())
}

func MethodValue(u *url.URL) func() string {
	q := u.Query()
	encode := q.Encode
	q.Set("a", "b")
	return encode
}
