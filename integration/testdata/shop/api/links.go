package api

import (
	"fmt"
	"net/url"
)

// Search holds the only use of fmt.
func Search(base, q string, page int) string {
	return fmt.Sprintf("%s/search?q=%s&page=%d", base, q, page)
}

func Category(name string) string {
	return "https://example.com/categories/" + url.QueryEscape(name)
}

func Call() string {
	return "https://example.com/call?tel=+4512345678"
}

func Section(q string) string {
	return "https://example.com/page#section" + "?q=" + url.QueryEscape(q)
}

func Product(product string) string {
	return "https://example.com/products/" + product
}

// Help is correct. It keeps net/url in use, so each fix above is the same alone as with the others.
func Help(topic string) string {
	return "https://example.com/help?topic=" + url.QueryEscape(topic)
}
