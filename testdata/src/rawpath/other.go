package rawpath

import (
	"net/http"
	"net/url"
	"strings"
)

func Mirror(mirror, from *url.URL) {
	mirror.Path = from.Path // want `raw-path: mirror.Path is set from another URL's Path`
	mirror.RawQuery = from.RawQuery
}

func MirrorBoth(mirror, from *url.URL) {
	mirror.Path, mirror.RawPath, mirror.RawQuery = from.Path, from.RawPath, from.RawQuery
}

func SameRoot(u, root *url.URL) {
	u.Path, u.RawQuery = root.Path, "page=1"
}

func Rename(r *http.Request) (err error) {
	old := r.URL.RawPath // want `raw-path: r.URL.RawPath is encoded and the Path that stands in for it is not`
	if old == "" {
		old = r.URL.Path
	}
	r.URL.RawPath = strings.Replace(old, "/v1/", "/v2/", 1)
	r.URL.Path, err = url.PathUnescape(r.URL.RawPath)
	return err
}
