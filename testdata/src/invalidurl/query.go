package invalidurl

import (
	"fmt"
	"net/url"
)

func QueryInField(q string) string {
	u := url.URL{Scheme: "https", Host: "example.com", Path: "/search?q=" + q} // want "invalid-url: .* only a path[^(]*$"
	return u.String()
}

func QueryInSpreadField(base *url.URL, name, q string) *url.URL {
	return base.ResolveReference(&url.URL{
		Path: "/users/" + url.PathEscape(name) + "?q=" + url.QueryEscape(q), // want "double-encode"
	})
}

func QueryOnBareURL(page int) string {
	u, _ := url.Parse("https://example.com")
	u.Path = fmt.Sprintf("/items?page=%d", page) // want "invalid-url"
	return u.String()
}

func QueryOnAnyURL(base string) string {
	u, _ := url.Parse(base)
	u.Path += "/items?page=2" // want "invalid-url"
	return u.String()
}

func QueryInElement(base, q string) (string, error) {
	return url.JoinPath(base, "v2", "search?q="+q) // want "invalid-url: .*no fix: the string is not given to a Path"
}

func QueryInElementOfURL(base *url.URL) string {
	return base.JoinPath("items?page=2").String() // want "invalid-url"
}

func QueryInElementKept(base *url.URL) *url.URL {
	u := base.JoinPath("items?page=2") // want "invalid-url"
	return u
}

func QueryWouldPileUp(base string, get func(string)) {
	u, _ := url.Parse(base)
	for page := range 3 {
		u.Path = fmt.Sprintf("/items?page=%d", page) // want "invalid-url: .*no fix: the URL may be used again"
		get(u.String())
	}
}

func QueryReadAsPath(base string) string {
	u := url.URL{Path: "/items?page=2"} // want "invalid-url"
	return base + u.Path
}

func QueryOfUnclearText() *url.URL {
	return &url.URL{Path: "/search?q=red+shoes"} // want "invalid-url: .*no fix: its constant text"
}

func QuestionInName() *url.URL {
	return &url.URL{Path: "/books/why?"}
}

const itemsPage = "/items?page=%d" // want "invalid-url: .*no fix: the string is not given to a Path"

func QueryInNamedFormat(page int) *url.URL {
	return &url.URL{Path: fmt.Sprintf(itemsPage, page)}
}

func EncodedQueryInPath(path string, v url.Values) *url.URL {
	return &url.URL{Scheme: "https", Host: "example.com", Path: path + "?" + v.Encode()} // want "invalid-url: [^;]*$"
}

func EncodedQueryInElement(v url.Values) (string, error) {
	return url.JoinPath("https://example.com", "search?"+v.Encode()) // want "invalid-url: .*no fix: the string is not given to a Path"
}

func QuestionInPath(topic string) *url.URL {
	return &url.URL{Scheme: "https", Host: "example.com", Path: "/wiki/" + topic + "?"}
}

func AppendedToPath(v url.Values) string {
	u := url.URL{Scheme: "https", Host: "example.com", Path: "/search"}
	u.Path += "?" + v.Encode() // want "invalid-url: [^;]*$"
	return u.String()
}

func DecodedAfterwards(v url.Values) (string, error) {
	u := url.URL{Scheme: "https", Host: "example.com", Path: "/search?" + v.Encode()} // want "invalid-url"
	return url.PathUnescape(u.String())
}
