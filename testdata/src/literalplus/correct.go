package literalplus

import (
	"encoding/base64"
	"net/url"
	"strings"
)

func Spaces(a, b string, data []byte) []string {
	return []string{
		"/x?q=red+shoes",
		"/x?q=is:open+label:bug&scope=read+write&size=10+20",
		"/x?tel=%2B4512345678",
		"https://example.com/c++/+4512345678",
		"mailto:help@example.com?cc=a+b@example.com",
		"/x?q=" + url.QueryEscape(a) + "+" + url.QueryEscape(b),
		"/x?d=" + url.QueryEscape(base64.StdEncoding.EncodeToString(data)),
		"/x?d=" + strings.ReplaceAll(base64.StdEncoding.EncodeToString(data), "+", "-"),
		"data:image/png;base64," + base64.StdEncoding.EncodeToString(data),
		"is 1+1=2?",
	}
}
