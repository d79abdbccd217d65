package handbuiltquery

import (
	"net/url"
	"strconv"

	"github.com/urllint/urllint/encodingrules"
)

func Search(q string, page int) string {
	return "https://example.com/search?q=" + url.QueryEscape(q) + "&page=" + strconv.Itoa(page) // want "^hand-built-query: .* by hand$"
}

func Correct(base, q string, v url.Values) []string {
	return []string{base + "?" + v.Encode(), "/x?a=1", "/x?q=" + encodingrules.Strict.Escape(q), encodingrules.New(base).Add("q", q).String()}
}
