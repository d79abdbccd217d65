// Package filenames writes nothing with url.QueryEscape, so nothing shows that a '+' stands for a space.
package filenames

import (
	"net/url"
	"os"
	"path"
	"strings"
)

func Direct(filePath string) (string, error) {
	return url.QueryUnescape(filePath) // want `wrong-unescape: filePath seems to be a path or a file name`
}

func Show(filename string) string { return plain(filename) }

func plain(s string) string {
	text, _ := url.QueryUnescape(s) // want `wrong-unescape: s seems to be a path or a file name`
	return text
}

func Term(term string) (string, error) { return url.QueryUnescape(term) }

func FromQuery(query string) (string, error) {
	file, _, _ := strings.Cut(query, "&")
	return url.QueryUnescape(file)
}

func Open(s string) (*os.File, error) {
	name, _ := url.QueryUnescape(s) // want `wrong-unescape: s seems to be a path`
	return os.Open(name)
}

func Last(s string) (string, error) {
	return url.QueryUnescape(path.Base(s)) // want `wrong-unescape: .* seems to be a path`
}

func Local(s string) (string, error) {
	return url.QueryUnescape(strings.TrimPrefix(s, "file://")) // want `wrong-unescape: .* seems to be a path`
}
