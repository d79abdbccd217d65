package wrongunescape

import (
	"net/http"
	"net/url"
)

func Refetch(u *url.URL) {
	plain, _ := url.PathUnescape(u.String())
	http.Get(plain) // want `wrong-unescape: plain is a URL that is decoded as a whole`
}

func Readable(u *url.URL) string {
	plain, _ := url.PathUnescape(u.String())
	return plain
}

func Carried(encodedURL string) {
	target, _ := url.QueryUnescape(encodedURL)
	http.Get(target)
}
