package queryseparator

import (
	"net/http"
	"net/url"
)

func ItemsAfterQuery(query url.Values) (*http.Response, error) {
	service := "https://example.com/api?" + query.Encode()
	return http.Get(service + "/items") // want `query-separator: "/items" is appended after a query`
}

func BlobsAfterToken(sas string) (*http.Response, error) {
	service := "https://example.com"
	if sas != "" {
		service += "?" + sas
	}
	return http.Get(service + "/blobs") // want `query-separator: "/blobs" is appended after a query`
}

func SlashInValue(folder string) (*http.Response, error) {
	return http.Get("https://example.com/list?prefix=" + url.QueryEscape(folder) + "/")
}
