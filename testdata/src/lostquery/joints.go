package lostquery

import (
	"net/http"
	"net/url"
)

func Finished(returnURL string, v url.Values) *url.URL {
	u, _ := url.Parse(returnURL)
	u.RawQuery = v.Encode() // want "lost-query: .* overwrites the query that the URL may have"
	return u
}

func Configured(serviceURL string, v url.Values) *url.URL {
	u, _ := url.Parse(serviceURL)
	u.RawQuery = v.Encode()
	return u
}

func resolve(base *url.URL, route string, v url.Values) *url.URL {
	u, _ := base.Parse(route)
	u.RawQuery = v.Encode()
	return u
}

func Resolved(base *url.URL, v url.Values) []*url.URL {
	route := "modules?latest=true" // want "lost-query: the query in this text is lost, since route goes to"
	return []*url.URL{resolve(base, route, v), resolve(base, "modules", v)}
}

func Folder(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, r.URL.Path+"/", http.StatusFound) // want "lost-query: r.URL.Path .* loses the query"
}

func FolderWithQuery(w http.ResponseWriter, r *http.Request) {
	u := *r.URL
	u.Path, u.RawPath = u.Path+"/", ""
	http.Redirect(w, r, u.String(), http.StatusFound)
}
