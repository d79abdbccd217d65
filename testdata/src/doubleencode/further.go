package doubleencode

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
)

func encodeTarget(target string) string {
	if strings.ContainsAny(target, "&#") {
		target = url.QueryEscape(target)
	}
	return target
}

func encodeAll(params map[string]string) string {
	q := url.Values{}
	for key, value := range params {
		q.Add(key, value)
	}
	return q.Encode()
}

func OneBranch(target string) string {
	return encodeAll(map[string]string{"type": "invite", "to": encodeTarget(target)}) // want `double-encode: encodeTarget\(target\) is escaped already in some cases`
}

func OneEntry(title, owner string) string {
	return encodeAll(map[string]string{"owner": owner, "title": url.QueryEscape(title)}) // want `double-encode: url.QueryEscape\(title\) is escaped already and`
}

type lookup struct{ shard string }

func (l lookup) query() string { return url.Values{"shard": {l.shard}}.Encode() }

func OneStore(shard string) (string, string) {
	return lookup{shard: url.QueryEscape(shard)}.query(), lookup{shard: shard}.query() // want `double-encode: url.QueryEscape\(shard\) is stored in l.shard, which query escapes again`
}

type ListOptions struct {
	Search string `url:"search,omitempty"`
	Path   string `url:"-"`
}

func Tagged(text string) ListOptions {
	return ListOptions{Search: url.QueryEscape(text), Path: url.PathEscape(text)} // want `double-encode: url.QueryEscape\(text\) is stored in Search, whose url tag`
}

func FromString(u, to *url.URL, base string) {
	to.Path = strings.TrimPrefix(u.String(), base) // want `double-encode: u.String\(\) is the encoded text of a URL, and goes into a decoded path`
}

var version = regexp.MustCompile(`^/v\d+(/.*)`)

func FromRegexp(u, to *url.URL) {
	old := u.EscapedPath() // want `double-encode: .* comes from an encoded path`
	to.Path = version.ReplaceAllString(old, "$1")
}

func FromQuery(r *http.Request, q url.Values) {
	_, value, _ := strings.Cut(r.URL.RawQuery, "=") // want `double-encode: value comes from an encoded query, and is escaped again by q.Set`
	q.Set("search", value)
}

func BesideRawPath(name string) url.URL {
	return url.URL{Path: "/files/" + url.PathEscape(name), RawPath: "/files/" + url.PathEscape(name)} // want `double-encode: .* RawPath does not match it`
}

// The rest is right.

func CarriedWhole(r *http.Request, q url.Values) {
	q.Set("next", r.URL.String())
	q.Set("query", r.URL.RawQuery)
}

func MovedToRawPath(u *url.URL, name string) {
	u.Path = "/files/" + url.PathEscape(name)
	u.RawPath = u.Path
	u.Path, _ = url.PathUnescape(u.RawPath)
}
