package wrongunescape

import (
	"net/http"
	"net/url"
	"strings"
)

func Once(r *http.Request, raw string) []string {
	a, _ := url.QueryUnescape(r.URL.RawQuery)
	b, _ := url.PathUnescape(r.URL.EscapedPath())
	_, nested, _ := strings.Cut(r.FormValue("state"), "=")
	c, _ := url.QueryUnescape(nested)
	return []string{a, b, c, decode(raw)}
}
