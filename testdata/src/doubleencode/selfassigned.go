package doubleencode

import "net/url"

func EscapedInItself(q url.Values, name string) {
	name = url.QueryEscape(name)
	q.Set("name", name) // want "double-encode"
}

func EscapedInCopy(q url.Values, name string) {
	escaped := url.QueryEscape(name)
	q.Set("name", escaped) // want "double-encode"
}
