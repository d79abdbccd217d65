package wrongunescape

import (
	"net/http"
	"net/url"
	"path"
	"strings"
)

func Query(r *http.Request) (string, error) {
	name, err := url.QueryUnescape(r.URL.Query().Get("name")) // want "^wrong-unescape: .* is decoded already"
	if err != nil {
		return "", err
	}
	return name, nil
}

func Form(r *http.Request) string {
	name, _ := url.QueryUnescape(r.FormValue("name")) // want "wrong-unescape"
	return name
}

func Segment(r *http.Request) (string, error) {
	return url.PathUnescape(strings.Split(r.URL.Path, "/")[2]) // want "wrong-unescape"
}

func Plus(u *url.URL) (string, error) {
	return url.QueryUnescape(u.EscapedPath()) // want "wrong-unescape: .* not from a query"
}

func decode(s string) string {
	s, _ = url.PathUnescape(s)
	return s
}

func Helper(r *http.Request) string {
	return decode(r.PathValue("tag")) // want "wrong-unescape"
}

func Prettified(u *url.URL, v url.Values) {
	u.RawQuery, _ = url.QueryUnescape(v.Encode()) // want "wrong-unescape: .* decoded as a whole"
}

func BeforeParsing(r *http.Request) (url.Values, error) {
	query, _ := url.QueryUnescape(r.URL.RawQuery)
	return url.ParseQuery(query) // want "wrong-unescape: .* decoded as a whole"
}

func Password(u *url.URL) (string, error) {
	password, _ := u.User.Password()
	return url.QueryUnescape(password) // want "wrong-unescape"
}

func LastSegment(u *url.URL) (string, error) {
	return url.PathUnescape(path.Base(u.Path)) // want "wrong-unescape"
}

func Element(q url.Values) (string, error) {
	return url.QueryUnescape(q["cursor"][0]) // want "wrong-unescape"
}

func FirstSegment(u *url.URL) (string, error) {
	return url.PathUnescape(strings.Split(u.Path, "/")[1]) // want "wrong-unescape"
}

func PieceOfValue(u *url.URL) (string, error) {
	_, next, _ := strings.Cut(u.Query().Get("state"), "next=")
	return url.QueryUnescape(next)
}
