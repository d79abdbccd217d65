package queryconcat

import (
	"net/url"
	"strconv"
)

func Implicit(u *url.URL, token, state string) {
	u.Fragment = "access_token=" + token + "&state=" + state // want "query-concat: .* URL.Fragment leaves '&' and '.'"
}

func Anchors(u *url.URL, section string, page int) {
	u.Fragment = "section-" + section
	u.Fragment = "page=" + strconv.Itoa(page) + "&zoom=100"
}
