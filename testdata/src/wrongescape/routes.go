package wrongescape

import "net/url"

func Permalink(room string) string {
	return "https://example.com/#/rooms/" + url.QueryEscape(room) // want "wrong-escape: .* stays a '.' in the fragment"
}

func PairInFragment(room string) string {
	return "https://example.com/#/rooms?name=" + url.QueryEscape(room)
}
