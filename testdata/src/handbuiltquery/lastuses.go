package handbuiltquery

import (
	"fmt"
	"net/url"
)

func FirstFormat(page int) string {
	return fmt.Sprintf("https://example.com/a?page=%d", page) // want "hand-built-query: [^;]*$"
}

func LastFormat(page int) string {
	return fmt.Sprintf("https://example.com/b?page=%d", page) // want "hand-built-query: [^;]*$"
}

func FirstEscaper(q string) string {
	return "https://example.com/a?q=" + url.QueryEscape(q) // want "hand-built-query: [^;]*$"
}

func LastEscaper(q string) string {
	return "https://example.com/b?q=" + url.QueryEscape(q) // want "hand-built-query: [^;]*$"
}
