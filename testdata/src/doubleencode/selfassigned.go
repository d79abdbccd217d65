package doubleencode

import (
	"net/url"
	"strings"
)

func EscapedInItself(q url.Values, name string) {
	name = url.QueryEscape(name)
	q.Set("name", name) // want "double-encode"
}

func EscapedInCopy(q url.Values, name string) {
	escaped := url.QueryEscape(name)
	q.Set("name", escaped) // want "double-encode"
}

func EscapedInList(u *url.URL, names ...string) {
	for i, name := range names {
		names[i] = url.PathEscape(name)
	}
	rest := strings.Join(names, "/") // want "double-encode"
	u.Path = u.Path + "/" + rest
}
