package wrongescape

import (
	"fmt"
	"net/url"
)

func RelativeURL(base *url.URL, n int, ref string) (*url.URL, error) {
	return base.Parse(url.QueryEscape(fmt.Sprintf("pulls/%d/%s", n, ref))) // want `wrong-escape: .* escapes the whole URL`
}

func EscapedEarlier(base *url.URL, n int, ref string) (*url.URL, error) {
	target := url.QueryEscape(fmt.Sprintf("pulls/%d/%s", n, ref)) // want `wrong-escape: .* escapes the whole URL`
	return base.Parse(target)
}
