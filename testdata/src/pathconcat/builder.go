package pathconcat

import (
	"net/http"

	"github.com/urllint/urllint/encodingrules"
)

func RawBase(r *http.Request, page int) string {
	return encodingrules.Sprintf("%s?page=%d", r.URL.Path, page) // want "path-concat: r.URL.Path starts the format"
}

func RawRouteValueAsBase(r *http.Request) string {
	return encodingrules.Sprintf("%s/edit?step=1", r.PathValue("name")) // want "path-concat: .* starts the format"
}

func RawAroundRouteValue(r *http.Request) string {
	return encodingrules.Sprintf("https://example.com/files/%s", encodingrules.Raw(r.PathValue("name"))) // want "path-concat"
}

// Look-alikes.

func RightBases(r *http.Request, base string) []string {
	return []string{
		encodingrules.Sprintf("%s?page=1", r.URL.EscapedPath()),
		encodingrules.Sprintf("%s?page=1", encodingrules.Path(r.URL.Path)),
		encodingrules.Sprintf("%s/files/%s?page=1", base, r.PathValue("name")),
	}
}
