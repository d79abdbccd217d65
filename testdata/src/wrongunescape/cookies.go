package wrongunescape

import (
	"net/http"
	"net/url"
)

func Session(cookie *http.Cookie) (string, error) {
	return url.QueryUnescape(cookie.Value) // want `wrong-unescape: cookie.Value is a cookie that this package has not encoded`
}

func Credentials(u *url.URL) (string, error) {
	return url.QueryUnescape(u.User.String()) // want `wrong-unescape: .* is not from a query`
}
