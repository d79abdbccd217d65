package unescapedpath

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strconv"
)

func User(name string) string {
	return "https://example.com/people/" + name // want "^unescaped-path: name is not escaped"
}

func Comment(baseURL, issueID string) string {
	return fmt.Sprintf("%s/issues/%s/comments", baseURL, issueID) // want "unescaped-path"
}

func Shared(name string) ([]byte, error) {
	rel := "docs/" + name // want "unescaped-path"
	_, _ = http.Get("https://example.com/" + rel)
	return os.ReadFile(rel)
}

func Correct(baseURL, endpoint, name, dir string, n int) []string {
	return []string{
		baseURL + "/" + endpoint,
		baseURL + "/users/" + url.PathEscape(name) + "/" + strconv.Itoa(n),
		dir + "/" + name,
		(&url.URL{Path: "/people/" + name}).String(),
	}
}
