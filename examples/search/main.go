// Command search prints links that are built wrongly on purpose, for urllint to find.
package main

import (
	"fmt"
	"net/url"
)

func Search(base, q string, page int) string {
	return fmt.Sprintf("%s/search?q=%s&page=%d#top", base, q, page)
}

func Profile(name string) string {
	return "https://example.com/users/" + url.QueryEscape(name)
}

func main() {
	fmt.Println(Search("https://example.com", "rød & sort", 2))
	fmt.Println(Profile("Ada L"))
	fmt.Println("https://example.com/call?tel=+4512345678")
}
