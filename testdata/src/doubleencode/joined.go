package doubleencode

import "net/url"

func Below(u *url.URL, name string) {
	u.Path, _ = url.JoinPath("/files", url.PathEscape(name)) // want `double-encode: .* goes into a decoded path`
}
