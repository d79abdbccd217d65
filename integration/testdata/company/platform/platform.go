package platform

import (
	"net/http"
	"net/url"
)

// Cursor is encoded already.
type Cursor string //urllint:escaped query

func Search(term string) (*http.Response, error) {
	return http.Get("https://corp.example/search?q=" + url.QueryEscape(term)) //urllint:ignore query-concat it was raw once
}
