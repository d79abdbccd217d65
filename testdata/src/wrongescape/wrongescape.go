package wrongescape

import (
	"fmt"
	"net/http"
	"net/url"
)

func InQuery(q string) string {
	return "https://example.com/x?q=" + url.PathEscape(q) // want `^wrong-escape: url.PathEscape\(q\) leaves '&' or '\+' raw, which changes query parameter "q": "a&b" arrives as "a"$`
}

func InPath(name string) string {
	return "https://example.com/users/" + url.QueryEscape(name) + "/repos" // want "wrong-escape: .* stays a '.' in the path"
}

func Relative(name string) string {
	return fmt.Sprintf("/users/%s", url.QueryEscape(name)) // want "wrong-escape"
}

func UsedTwice(baseURL, name string) string {
	escaped := url.QueryEscape(name)
	return baseURL + "/users/" + escaped + "?name=" + escaped // want "wrong-escape"
}

func UsedOnce(name string) (*http.Response, error) {
	segment := url.QueryEscape(name)
	return http.Get("https://example.com/users/" + segment) // want "wrong-escape"
}

func escape(s string) string { return url.QueryEscape(s) }

func Helper(name string) string {
	return "https://example.com/users/" + escape(name) // want `wrong-escape: escape\(name\) \(url.QueryEscape from escape\)`
}

func userURL(segment string) string { return "https://example.com/users/" + segment }

func Passed(name string) string {
	return userURL(url.QueryEscape(name)) // want "wrong-escape"
}

func Credentials(password string) string {
	return "postgres://app:" + url.QueryEscape(password) + "@db/shop" // want "wrong-escape: .* in the credentials"
}

func Mailto(subject string) string {
	return "mailto:help@example.com?subject=" + url.QueryEscape(subject) // want "wrong-escape"
}

func MailtoValues(v url.Values) string {
	return "mailto:help@example.com?" + v.Encode() // want "wrong-escape"
}

func OTP(v url.Values) *url.URL {
	return &url.URL{Scheme: "otpauth", Host: "totp", RawQuery: v.Encode()} // want "wrong-escape"
}

func Download(name string) string {
	return fmt.Sprintf("attachment; filename*=UTF-8''%s", url.QueryEscape(name)) // want "wrong-escape"
}

func WholeURL(host string) (*http.Response, error) {
	return http.Get(url.QueryEscape("https://" + host + "/x")) // want "wrong-escape: .* the whole URL"
}

func WholePath(r *http.Request) string {
	return "https://mirror.example" + url.PathEscape(r.URL.Path) // want "wrong-escape: .* a whole path"
}

func MySQL(password string) string {
	return "app:" + url.QueryEscape(password) + "@tcp(db)/shop" // want "wrong-escape: .* MySQL"
}

func JoinPath(base *url.URL, name string) *url.URL {
	return base.JoinPath("users", url.QueryEscape(name)) // want "wrong-escape"
}

func WholeQuery(u *url.URL, v url.Values) {
	u.RawQuery = url.QueryEscape(v.Encode()) // want "wrong-escape: .* a whole query"
}

func WholePair(q string) string {
	return "https://example.com/x?" + url.QueryEscape("q="+q) // want "wrong-escape: .* a whole query"
}

func Link(name string) string {
	return `<a href="` + url.QueryEscape(name) + `">file</a>` // want "wrong-escape"
}

func WholeQueryAsPath(q string) string {
	query := "query=" + q + "&limit=1"
	return "https://example.com/x?" + url.PathEscape(query) // want "wrong-escape: .* in its values too"
}

func InOpaque(u *url.URL, name string) {
	u.Opaque = u.Path + "files/" + url.QueryEscape(name) // want "wrong-escape"
}
