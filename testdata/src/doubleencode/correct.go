package doubleencode

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
)

func Carried(q url.Values, r *http.Request, name string, n int) string {
	q.Set("data", "100%20")
	q.Set("next", "/search?q="+url.QueryEscape(name))
	q.Set("back", "/users/"+url.PathEscape(name))
	q.Set("state", url.Values{"name": {name}}.Encode())
	q.Set("from", r.URL.EscapedPath())
	q.Set("n", url.QueryEscape(strconv.Itoa(n)))
	return url.QueryEscape("name=" + url.QueryEscape(name))
}

func BothPaths(u *url.URL, name string) {
	u.Path = "/files/" + name
	u.RawPath = "/files/" + url.PathEscape(name)
}

type item struct{ name string }

func (i *item) Rename(name string) { i.name = name }

func (i *item) Escape() { i.name = url.QueryEscape(i.name) }

func OtherEntry(q url.Values, a, b string) {
	m := map[string]string{"a": url.QueryEscape(a), "b": b}
	q.Set("b", m["b"])
}

func escapedf(format string, args ...any) string {
	for i := range args {
		if s, ok := args[i].(string); ok {
			args[i] = url.PathEscape(s)
		}
	}
	return fmt.Sprintf(format, args...)
}

func InPlace(owner string) (*http.Response, error) {
	return http.Get("https://example.com" + escapedf("/repos/%s?page=%d", owner, 1))
}

// Relayed has to double-encode the state, which the gateway decodes on the way.
func Relayed(q url.Values, state string) {
	q.Set("state", url.QueryEscape(state))
}

func Commented(q url.Values, a, b string) {
	// The server expects it encoded twice.
	q.Set("a", url.QueryEscape(a))

	q.Set("b", url.QueryEscape(b)) // double-escaped on purpose
}

func Address(u *url.URL, ip net.IP) { u.Path = "/routes/" + url.PathEscape(ip.String()) }
