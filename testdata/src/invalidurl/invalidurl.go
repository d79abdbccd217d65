package invalidurl

import (
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
)

func Space() (*http.Response, error) {
	return http.Get("https://example.com/x?q=red shoes") // want "^invalid-url: .* raw space"
}

func Percent() (*http.Response, error) {
	return http.Get("https://example.com/sale/50%off") // want "invalid-url: .* starts no escape"
}

func Colour() string {
	return "https://example.com/badge?color=#ff0000&style=flat" // want "invalid-url: .* starts the fragment"
}

func Unparsable() (*url.URL, error) {
	return url.Parse("http://example.com:port/x") // want "invalid-url: .* does not parse"
}

func Cleaned(id string) string {
	return path.Join("https://example.com/api", "users", id) // want "invalid-url: .* whole URL"
}

func Backslashes(id int) (*http.Response, error) {
	return http.Get("https://example.com/" + filepath.Join("users", strconv.Itoa(id))) // want "invalid-url: .* backslashes"
}

func Format(u *url.URL) {
	log.Printf("GET " + u.String()) // want "invalid-url: .* printf"
}

func Local(u *url.URL) (string, error) {
	u.Path = filepath.Join(u.Host, u.Path)
	return filepath.EvalSymlinks(u.Path)
}

func route(format string, args ...any) string {
	if len(args) == 0 {
		return "/app" + format
	}
	return "/app" + fmt.Sprintf(format, args...)
}

func Correct(w http.ResponseWriter, r *http.Request, u *url.URL, dir string) []string {
	log.Printf("GET %s", u)
	_, _ = http.Get("https://example.com/" + filepath.Base(filepath.Join("a", "b")))
	http.Redirect(w, r, route("/feed/%d", 1), http.StatusFound)
	_, _ = http.Get("https://example.com/my files?q=50%25")
	return []string{path.Join(u.Path, "users"), "unix://" + filepath.Join(dir, "x"), "https://example.com/x?a=#top"}
}

func QueryInPath(u *url.URL) {
	u.Path = "/items?page=2" // want "invalid-url: .* only a path"
}

func QueryJoined(base string) (string, error) {
	return url.JoinPath(base, "items?page=2") // want "invalid-url: .* only a path"
}

func CleanedBase(baseURL string) (*http.Response, error) {
	return http.Get(path.Join(baseURL, "items")) // want "invalid-url: baseURL is a whole URL"
}

func NoScheme() (*http.Response, error) {
	return http.Get("localhost:8080/health") // want "invalid-url: .* no scheme"
}

func escapingGet(format string, args ...string) (*http.Response, error) {
	escaped := make([]any, len(args))
	for i, arg := range args {
		escaped[i] = url.QueryEscape(arg)
	}
	return http.Get("https://example.com" + fmt.Sprintf(format, escaped...))
}

func Escaping(q string) (*http.Response, error) { return escapingGet("/x?q=%s", q) }

func Unformatted() (*http.Response, error) {
	return http.Get("https://example.com/users/%s") // want "invalid-url: .* printf verb"
}

type client struct{ format string }

func NewClient() client { return client{"https://example.com/%s/x?n=%d"} }

func (c client) Get(name string) (*http.Response, error) {
	return http.Get(fmt.Sprintf(c.format, url.PathEscape(name), 1))
}

func assets() string {
	if dir := os.Getenv("ASSETS"); dir != "" {
		return dir
	}
	return "https://cdn.example.com"
}

func SometimesURL(name string) (*http.Response, error) {
	_, _ = os.Stat(filepath.Join(assets(), "index.html"))
	return http.Get(path.Join(assets(), "logo.png")) // want "invalid-url: assets.. is a whole URL"
}

func locate(base, name string) string {
	link, err := url.JoinPath(base, name)
	if err != nil {
		return path.Join(base, name)
	}
	return link
}

func below(base, name string) string {
	if strings.HasPrefix(base, "https://") {
		return base + "/" + name
	}
	return path.Join(base, name)
}

func ToldApart(u *url.URL) []string {
	return []string{locate(u.String(), "a"), locate("https://example.com", "a"), below("https://example.com", "a")}
}

func SchemeAdded(host string) string {
	if !strings.HasPrefix(host, "http") {
		host = "https://" + host
	}
	link := path.Join(host, "a") // want "invalid-url: host is a whole URL"
	return link
}

func key(elements ...string) string { return path.Join(elements...) }

func inMemory(location string) string { return key(strings.TrimPrefix(location, "mem://")) }

func opened(location string) string {
	if strings.HasPrefix(location, "s3://") {
		return ""
	}
	return key(location)
}

func SchemeCutOff() []string { return []string{inMemory("mem://cache"), opened("s3://bucket")} }

func resolved(base string) string {
	if u, err := url.Parse(base); err == nil && u.Scheme != "" {
		return base
	}
	return filepath.Join(base, "a")
}

func NoURLJoined(dir string) []string {
	return []string{resolved("https://example.com"), filepath.Join("file://", dir, "a.db")}
}

func RemoteOrFolder(host, sub string, cached bool) string {
	place := "https://" + host
	if cached {
		place = "/var/cache/checkout"
	}
	return path.Join(place, sub)
}
