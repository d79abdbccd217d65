package sensitivequery

import (
	"net/http"
	"net/url"

	"github.com/urllint/urllint/encodingrules"
)

func Concatenated(key string) string {
	return "https://example.com/x?api_key=" + url.QueryEscape(key) // want `^sensitive-query: .* puts "api_key" into the query`
}

func Encoded(u *url.URL, password string) {
	q := url.Values{}
	q.Set("password", password)
	u.RawQuery = q.Encode() // want `sensitive-query: .* puts "password"`
}

func Built(token string) string {
	return encodingrules.New("/x").Add("access_token", token).String() // want "sensitive-query"
}

func Correct(next, password string) (*http.Response, error) {
	return http.PostForm("https://example.com/x?page_token="+url.QueryEscape(next), url.Values{"password": {password}})
}
