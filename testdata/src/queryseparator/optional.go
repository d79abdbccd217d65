package queryseparator

import (
	"net/http"
	"net/url"
	"strconv"
)

func OptionalTwice(base, sort string, page, size int) (*http.Response, error) {
	u := base + "/items"
	if page > 0 {
		u += "?page=" + strconv.Itoa(page)
	}
	if size > 0 {
		u += "&size=" + strconv.Itoa(size) // want "query-separator"
	}
	if sort != "" {
		u += "&sort=" + sort // want "query-separator"
	}
	return http.Get(u)
}

func OptionalThenMore(sort string, page, size int) string {
	u := "https://example.com/items"
	if page > 0 {
		u += "?page=" + strconv.Itoa(page)
	}
	if size > 0 {
		u += "&size=" + strconv.Itoa(size) // want "query-separator"
		u += "&sort=" + url.QueryEscape(sort)
	}
	u += "#top"
	return u
}

func AlwaysAfterOptional(page int) string {
	u := "https://example.com/items"
	if page > 0 {
		u += "?page=" + strconv.Itoa(page)
	}
	u += "&format=json" // want "query-separator"
	return u
}

func TwoQuestions(page, size int) string {
	u := "https://example.com/items"
	if page > 0 {
		u += "?page=" + strconv.Itoa(page)
	}
	if size > 0 {
		u += "?size=" + strconv.Itoa(size) // want `query-separator: "\?size" is appended even where a`
	}
	return u
}
