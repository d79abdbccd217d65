package wrongescape

import (
	"net/http"
	"net/url"
	"os"
	"path"
	"strconv"
	"strings"
)

func Fitting(base, dir, name, pageURL string, n int) []string {
	return []string{
		"https://example.com/users/" + url.PathEscape(name) + "?q=" + url.QueryEscape(name),
		"https://example.com/login?next=" + url.QueryEscape("https://example.com/a?b=1"),
		"https://example.com/projects/" + url.PathEscape(path.Join(dir, name)),
		"https://registry.example/" + url.PathEscape("@"+dir+"/"+name),
		"https://example.com/users/" + strings.ReplaceAll(url.QueryEscape(name), "+", "%20"),
		"https://example.com/users/" + url.QueryEscape(strconv.Itoa(n)),
		"https://example.com/x?n=" + url.PathEscape(strconv.Itoa(n)),
		"https://archive.example/save/" + url.QueryEscape(pageURL),
		base + url.QueryEscape(name),
		dir + "/cache/" + url.QueryEscape(name),
	}
}

func CacheFile(key string) ([]byte, error) { return os.ReadFile("/var/cache/" + url.QueryEscape(key)) }

func AfterUnknownQuery(site, more, dir string) (*http.Response, error) {
	return http.Get(site + "/list" + more + "&@d=" + url.QueryEscape(dir))
}

func PathCutFromURL(r *http.Request, v url.Values) {
	path, _, _ := strings.Cut("/books?"+v.Encode(), "?")
	r.URL.Path, r.URL.RawPath = "/v1/books", "/v1"+path
}

func DelimitersRestored(page int) string {
	return "https://example.com/x?" + strings.NewReplacer("%26", "&", "%3D", "=").Replace(url.QueryEscape("all=1&page="+strconv.Itoa(page)))
}
