package queryseparator

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"github.com/urllint/urllint/encodingrules"
)

const items = "https://example.com/items?sort=name"

func Second(n int) string {
	return items + "?page=" + strconv.Itoa(n) // want `^query-separator: "\?page" is a second '\?', so it becomes part of query parameter "sort"$`
}

func SecondWithValues(v url.Values) string {
	u := "/items?sort=name"
	return u + "?" + v.Encode() // want "query-separator"
}

func Missing(host string, id int) string {
	return fmt.Sprintf("https://%s/items/%d&expand=true", host, id) // want "query-separator: .* follows no"
}

func MissingLater(all bool) (*http.Response, error) {
	u := "https://example.com/items"
	if all {
		u += "&all=1" // want "query-separator"
	}
	return http.Get(u)
}

func AfterBuilder(q string) string {
	return encodingrules.New("/x").Add("q", q).String() + "?page=2" // want "query-separator"
}

func InRawQuery(u *url.URL) {
	u.RawQuery = "?a=1" // want "query-separator: .* first key"
}

type Feed struct{ endpoint string }

func NewFeed(id int) *Feed { return &Feed{endpoint: "https://example.com/feed?id=" + strconv.Itoa(id)} }

func (f *Feed) Page(n int) string {
	return f.endpoint + "?page=" + strconv.Itoa(n) // want "query-separator"
}

func AfterUnknownBase(api string, id, page int) (*http.Response, error) {
	return http.Get(fmt.Sprintf("%s/repos/%d&page=%d", api, id, page)) // want "query-separator: .* unless the base"
}

type Paging struct{ Page, Size int }

func Optional(base string, p Paging) string {
	u := base + "/items"
	if p.Page > 0 {
		u += "?page=" + strconv.Itoa(p.Page)
	}
	if p.Size > 0 {
		u += fmt.Sprintf("&size=%d", p.Size) // want `query-separator: "&size" is appended even where .*; collect the parameters`
	}
	return u
}

func Retry(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, r.RequestURI+"?retry=1", http.StatusFound) // want "query-separator: r.RequestURI has the request's query[^;]*$"
}

func AddSlash(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, r.URL.String()+"/", http.StatusFound) // want "query-separator: .* the appended '/'"
}

func RetryIfNoQuery(w http.ResponseWriter, r *http.Request) {
	if r.URL.RawQuery == "" {
		http.Redirect(w, r, r.RequestURI+"?retry=1", http.StatusFound)
	}
}

func RetryWithoutQuery(w http.ResponseWriter, r *http.Request) {
	u := *r.URL
	u.RawQuery = ""
	http.Redirect(w, r, u.String()+"?retry=1", http.StatusFound)
}
