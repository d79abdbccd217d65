package wrongescape

import "net/url"

func ReadTwice(ref string) (source, meta string) {
	e := url.QueryEscape(ref)
	source = "https://example.com/src/" + e                // want "wrong-escape"
	meta = "https://example.com/src/" + e + "?format=meta" // want "wrong-escape"
	return source, meta
}

func ReadInTwoParts(ref string) (source, search string) {
	e := url.QueryEscape(ref)
	source = "https://example.com/src/" + e // want "wrong-escape"
	search = "https://example.com/search?q=" + e
	return source, search
}
