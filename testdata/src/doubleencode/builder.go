package doubleencode

import (
	"net/url"

	"github.com/urllint/urllint/encodingrules"
)

func EscapedOperand(q string) string {
	return encodingrules.Sprintf("/search?q=%s", url.QueryEscape(q)) // want "double-encode"
}

func EscapedPathOperand(name string) string {
	return encodingrules.Newf("/files/%s", encodingrules.Path(url.PathEscape(name))).String() // want "double-encode"
}

func EscapedOptionalValue(q string) string {
	return encodingrules.New("/search").AddNonEmpty("q", encodingrules.Escape(q)).String() // want "double-encode"
}

// Look-alikes.

func MarkedAsEscaped(q string) string {
	return encodingrules.Sprintf("/search?q=%s", encodingrules.Raw(url.QueryEscape(q)))
}

func EscapedInBase(name, q string) string {
	return encodingrules.Sprintf("%s?q=%s", "/users/"+url.PathEscape(name), q)
}

func CarriedURL(q string) string {
	return encodingrules.Sprintf("/login?next=%s", encodingrules.Sprintf("/search?q=%s", q))
}
