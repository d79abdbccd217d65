package doubleencode

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/urllint/urllint/encodingrules"
)

func Values(q url.Values, name string) {
	q.Set("name", url.QueryEscape(name)) // want `^double-encode: url.QueryEscape\(name\) is escaped already and is escaped again`
}

func Literal(name string) url.Values {
	escaped := url.PathEscape(name)
	return url.Values{"name": {escaped}} // want "double-encode"
}

func Twice(name string) string {
	return url.QueryEscape(url.QueryEscape(name)) // want "double-encode"
}

func Path(u *url.URL, name string) {
	u.Path = "/files/" + url.PathEscape(name) // want "double-encode: .* decoded path"
}

func PathLiteral(name string) *url.URL {
	return &url.URL{Path: "/files/" + url.PathEscape(name)} // want "double-encode"
}

func PathText(u *url.URL) {
	u.Path = "/my%20files" // want "double-encode"
}

func Fragment(u *url.URL, name string) {
	u.Fragment = url.PathEscape(name) // want "double-encode"
}

func Builder(name string) string {
	return encodingrules.New("/x").Add("name", url.QueryEscape(name)).String() // want "double-encode"
}

func search(q string) string { return "/x?q=" + url.QueryEscape(q) }

func Helper(name string) string {
	return search(url.QueryEscape(name)) // want "double-encode"
}

func QueryAsFragment(u *url.URL, v url.Values) {
	u.Fragment = v.Encode() // want "double-encode"
}

func Password(password string) *url.Userinfo {
	return url.UserPassword("app", url.QueryEscape(password)) // want "double-encode"
}

func Several(a, b string) url.Values {
	return url.Values{"name": {a, url.QueryEscape(b)}} // want `double-encode: url.QueryEscape\(b\)`
}

func RequestURI(r *http.Request) url.URL {
	return url.URL{Host: "example.com", Path: r.RequestURI} // want "double-encode: .* with its query"
}

func Placeholder(u *url.URL, id string) {
	u.Path = strings.Replace(u.Path, ":id", url.PathEscape(id), 1) // want "double-encode"
}

// Careful takes care not to double-encode. It escapes once.
func Careful(q url.Values, a, b string) {
	// The server expects it encoded twice.
	q.Set("a", url.QueryEscape(a))

	q.Set("b", url.QueryEscape(b)) // want "double-encode"
}

func Nested(name string) string {
	return url.PathEscape(url.PathEscape(name)) // want "double-encode: .*; drop one call"
}

func RoutedEncoded(next http.Handler, w http.ResponseWriter, r *http.Request) {
	r.URL.Path = r.URL.EscapedPath() // want "double-encode"
	next.ServeHTTP(w, r)
}

func Scopes(v url.Values, scopes, terms []string) {
	v.Set("scope", strings.Join(scopes, "+")) // want `double-encode: .* is joined with "\+"[^;]*$`
	v.Set("q", strings.Join(terms, "%20"))    // want "double-encode: [^;]*$"
	v.Set("languages", strings.Join(terms, "+"))
}

func Channels(names []string) string {
	return "https://example.com/r/" + url.PathEscape(strings.Join(names, "+"))
}
