package rawpath

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
)

var projects map[string]string

func Strip(prefix string, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		rest := strings.TrimPrefix(r.URL.Path, prefix)
		r.URL.Path = rest // want `raw-path: r.URL.Path is set from a request's Path without RawPath, so "/a%2Fb" becomes "/a/b"$`
		next.ServeHTTP(w, r)
	}
}

func AddSlash(w http.ResponseWriter, r *http.Request, next http.Handler) {
	r.URL.Path += "/" // want `raw-path`
	next.ServeHTTP(w, r)
}

func Proxy(target *url.URL) *httputil.ReverseProxy {
	return &httputil.ReverseProxy{Director: func(r *http.Request) {
		r.URL.Host = target.Host
		r.URL.Path = path.Join("/v2", r.URL.Path) // want `raw-path: .* for the server that it is sent on to`
	}}
}

func Forward(r *http.Request, host string) (*http.Request, error) {
	u := url.URL{Scheme: "https", Host: host, Path: r.URL.Path} // want `raw-path: Path is set`
	return http.NewRequest(r.Method, u.String(), r.Body)
}

func Mounted(w http.ResponseWriter, r *http.Request, next http.Handler) {
	saved := r.URL.Path
	r.URL.Path, r.URL.RawPath = strings.TrimPrefix(r.URL.Path, "/app"), strings.TrimPrefix(r.URL.RawPath, "/app")
	next.ServeHTTP(w, r)
	r.URL.Path = saved // want `raw-path: r.URL.Path is restored while RawPath stays changed`
}

func Child(u *url.URL, name string) string {
	u.RawPath += "/" + url.PathEscape(name) // want `raw-path: u.RawPath is changed without Path`
	return u.String()
}

func Project(r *http.Request) string {
	segments := strings.Split(strings.Trim(r.URL.Path, "/"), "/") // want `raw-path: r.URL.Path is decoded before it is split`
	return projects[segments[1]]
}

// The rest is right.

func StripBoth(w http.ResponseWriter, r *http.Request, next http.Handler) {
	saved, savedRaw := r.URL.Path, r.URL.RawPath
	r.URL.Path = strings.TrimPrefix(r.URL.Path, "/app")
	r.URL.RawPath = strings.TrimPrefix(r.URL.RawPath, "/app")
	next.ServeHTTP(w, r)
	r.URL.RawPath = savedRaw
	r.URL.Path = saved
}

func Assets(w http.ResponseWriter, r *http.Request) {
	r.URL.Path = strings.TrimPrefix(r.URL.Path, "/assets")
	http.FileServer(http.Dir(".")).ServeHTTP(w, r)
}

func Index(w http.ResponseWriter, r *http.Request, next http.Handler) {
	r.URL.Path = "/"
	next.ServeHTTP(w, r)
}

func Endpoint(base url.URL) string {
	base.Path = path.Join(base.Path, "users")
	return base.String()
}

func OwnRequest(address string) (*http.Response, error) {
	r, _ := http.NewRequest("GET", address, nil)
	r.URL.Path += "/status"
	return http.DefaultTransport.RoundTrip(r)
}

func SameEncoding(u *url.URL) {
	u.RawPath = strings.ReplaceAll(u.EscapedPath(), "+", "%2B")
}

func IsAPI(r *http.Request) bool {
	return strings.Split(r.URL.Path, "/")[1] == "api"
}

func ByID(r *http.Request) string {
	id := strings.Split(r.URL.Path, "/")[2]
	return projects[id]
}
