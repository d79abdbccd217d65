package rawpath

import (
	"cmp"
	"log"
	"net/http"
	"net/url"
	"strings"
)

func Catalogue(repository string) string {
	u, _ := url.Parse(repository)
	u.Path = strings.TrimSuffix(u.Path, "/") + "/catalogue.json" // want `raw-path: u.Path of a parsed URL is changed without RawPath`
	return u.String()
}

func Sibling(folder string, ref *url.URL) *url.URL {
	u, _ := url.Parse(folder)
	u.Path += "/" // want `raw-path: u.Path of a parsed URL`
	return u.ResolveReference(ref)
}

func Lookup(r *http.Request) string {
	return projects[r.URL.RawPath] // want `raw-path: r.URL.RawPath is empty unless`
}

func Either(r *http.Request) string {
	p := r.URL.RawPath // want `raw-path: r.URL.RawPath is encoded and the Path that stands in for it is not`
	if p == "" {
		p = r.URL.Path
	}
	return p
}

func EitherResult(u *url.URL) string {
	if len(u.RawPath) > 0 {
		return u.RawPath // want `raw-path: u.RawPath is encoded`
	}
	return u.Path
}

func EitherOr(u *url.URL) string {
	return cmp.Or(u.RawPath, u.Path) // want `raw-path: u.RawPath is encoded`
}

// The rest is right.

func Status(serverURL string) string {
	u, _ := url.Parse(serverURL)
	u.Path += "/status"
	return u.String()
}

func Fixed() string {
	u, _ := url.Parse("https://example.com/v1")
	u.Path += "/status"
	return u.String()
}

func OnlyPath(link string) string {
	u, _ := url.Parse(link)
	u.Path = strings.TrimPrefix(u.Path, "/")
	return u.Path
}

func HasEscapedSlash(r *http.Request) bool {
	log.Println(r.URL.RawPath)
	return strings.Contains(r.URL.RawPath, "%2F")
}

func IfUnusual(u *url.URL) string {
	if u.RawPath == "" {
		return "usual"
	}
	return u.RawPath
}

func Decoded(u *url.URL) string {
	p := u.Path
	if u.RawPath != "" {
		p = u.RawPath
		p, _ = url.PathUnescape(p)
	}
	return p
}
