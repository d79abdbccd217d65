package declaredcaller

import (
	"net/url"

	"github.com/urllint/urllint/testdata/src/helpers/declared"
)

func Quoted(api declared.API, q string) string { return "https://example.com/?q=" + api.Quote(q) }

func Form(api declared.API, user string) error {
	return api.Post("user=" + user) // want `query-concat: user .* form field "user"`
}

func Twice(term string) {
	declared.Find(url.QueryEscape(term)) // want "double-encode"
}

func OnlyNamedAnEscaper(name string) string {
	return "https://example.com/?n=" + declared.EncodeName(name) // want "query-concat"
}

func Format(q string) string {
	return declared.Fill("https://example.com/?q=%s", q) // want "query-concat: q "
}
