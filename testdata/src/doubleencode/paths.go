package doubleencode

import "net/url"

func SlashInSegment(name string) string {
	u := url.URL{Scheme: "https", Host: "example.com", Path: "/projects/" + url.PathEscape(name)} // want "double-encode"
	return u.String()
}

func AppendedToPath(name string, dir bool) string {
	u := url.URL{Path: url.PathEscape(name)} // want "double-encode"
	if dir {
		u.Path += "/"
	}
	return u.String()
}
