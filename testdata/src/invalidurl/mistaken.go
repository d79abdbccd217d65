package invalidurl

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
)

type Site struct{ BaseURL, RelativeURL, Server string }

func (s Site) Files() string {
	return path.Join(s.BaseURL, "files") // want `invalid-url: s.BaseURL is named as a URL`
}

func (s Site) Health() (*http.Response, error) {
	return http.Get(path.Join(s.Server, "health")) // want `invalid-url: s.Server is a whole URL`
}

func (s Site) Assets() string { return path.Join(s.RelativeURL, "assets") }

func LocalIndex(repoURL string) ([]byte, error) {
	return os.ReadFile(filepath.Join(repoURL, "index.yaml"))
}

func Absolute(base url.URL, link string) (*url.URL, error) {
	ref, err := url.Parse(link)
	if err != nil || ref.IsAbs() {
		return ref, err
	}
	base.Path = path.Join(base.Path, link) // want `invalid-url: base.Path is given a URL reference`
	return &base, nil
}

func URLOrFile(location string) *url.URL {
	if u, err := url.Parse(location); err == nil && u.IsAbs() {
		return u
	}
	return &url.URL{Scheme: "file", Path: location}
}

func Offer(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", "attachment; filename*=UTF-8''"+name) // want `invalid-url: name is not escaped, .* breaks a filename\* parameter`
}

func OfferEscaped(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s"; filename*=UTF-8''%s`, name, url.PathEscape(name)))
}
