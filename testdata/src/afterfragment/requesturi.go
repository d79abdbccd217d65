package afterfragment

import (
	"net/http"
	"net/url"
)

func ReturnTo(r *http.Request) (*url.URL, error) {
	u, err := url.ParseRequestURI(r.FormValue("return_to")) // want `after-fragment: .* splits off no fragment, so "/a#b" becomes "/a%23b"`
	return u, err
}

func AnchorOf(page string) string {
	u, err := url.ParseRequestURI(page) // want `after-fragment: page .* its Fragment is always empty`
	if err != nil {
		return ""
	}
	return u.Fragment
}

func IsOwnRedirect(redirectURL string) bool {
	u, err := url.ParseRequestURI(redirectURL)
	return err == nil && u != nil && u.Host == "example.com"
}

func TargetOf(r *http.Request) (*url.URL, error) {
	u, err := url.ParseRequestURI(r.RequestURI)
	return u, err
}
