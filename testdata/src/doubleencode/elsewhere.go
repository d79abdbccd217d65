package doubleencode

import (
	"net/url"
	"strings"
)

func segment(s string) string { return url.PathEscape(s) }

func lowerTerm(s string) string { return url.QueryEscape(strings.ToLower(s)) }

func HelperOnlyEscapes(q url.Values, name string) {
	q.Set("name", segment(name)) // want "double-encode"
}

func HelperDoesMore(q url.Values, name string) {
	q.Set("name", lowerTerm(name)) // want "double-encode"
}

func EscapedCopyIsUsed(q url.Values, next func() string) string {
	name := url.PathEscape(next())
	q.Set("name", name) // want "double-encode"
	return "https://example.com/users/" + name
}

func AfterAnotherEffect(q url.Values, key func() string, name string) {
	q.Set(key(), lowerTerm(name)) // want "double-encode: .*no fix"
}

func BetweenGotoAndLabel(q url.Values, name string) {
	if name == "" {
		goto done
	}
	q.Set("name", lowerTerm(name)) // want "double-encode: .*no fix: a goto"
done:
	q.Del("page")
}
