package service

import (
	"net/http"
	"net/url"

	"corp.example/platform"
)

func Next(after platform.Cursor) string { return "https://example.com/?after=" + string(after) }

func Find(q string) (*http.Response, error) { return platform.Search(url.QueryEscape(q)) }
