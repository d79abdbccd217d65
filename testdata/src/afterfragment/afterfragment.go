package afterfragment

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/urllint/urllint/encodingrules"
)

func Query(v string) string {
	return "https://example.com/page#section" + "?q=" + v // want `^after-fragment: "\?q" comes after '#', so it is part of the fragment and not of the query`
}

func SecondQuery(v string) string {
	return "https://example.com/page?a=1#frag" + "?q=" + v // want "after-fragment"
}

func Pair(n int) string {
	u := "https://example.com/page?a=1#frag"
	u += "&n=" + strconv.Itoa(n) // want "after-fragment"
	return u
}

func Format(base, section, q string) string {
	return fmt.Sprintf("%s/docs#%s?q=%s", base, section, url.QueryEscape(q)) // want "after-fragment"
}

const docs = "https://example.com/docs#install"

func Path() string {
	return docs + "/linux" // want "after-fragment: .* not of the path"
}

func SecondFragment() string {
	return docs + "#linux" // want "after-fragment: .* second '#'"
}

func anchored(page string) string { return page + "#top" }

func Helper(page string, v url.Values) string {
	return anchored(page) + "?" + v.Encode() // want "after-fragment"
}

func Built() string {
	return encodingrules.New("/x").Fragment("top").String() + "?a=1" // want "after-fragment"
}

func RouteRequested() (*http.Response, error) {
	return http.Get("https://app.example/#/report?tab=1") // want "after-fragment"
}

func Choice(link, back string) string {
	sep := "?"
	if strings.Contains(link, "?") {
		sep = "&"
	}
	return link + sep + "back=" + url.QueryEscape(back) // want "after-fragment: link is checked for '.' but not for '#'"
}

// The list is a finding of its own, whose escaper must end before the fragment that the other fix appends.
func ListLast(tags []string) string {
	return "https://example.com/page#section" + "?ids=" + strings.Join(tags, ",") // want "after-fragment" "query-concat"
}
