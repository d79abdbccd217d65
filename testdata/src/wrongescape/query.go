package wrongescape

import (
	"fmt"
	"net/url"
	"time"
)

func ValuesInFormat(q string, page int) string {
	return "https://example.com/x?" + url.QueryEscape(fmt.Sprintf("q=%s&page=%d", q, page)) // want "wrong-escape: .* a whole query" "query-concat"
}

func ValuesInVariable(u *url.URL, q string) {
	query := "q=" + q + "&in=title,body"
	u.RawQuery = url.PathEscape(query) // want "wrong-escape: .* a whole query"
}

func ValueWithPlus(since time.Time) string {
	return "https://example.com/x?" + url.QueryEscape("since="+since.Format(time.RFC3339)) // want "wrong-escape: .* a whole query"
}

func MorePairsOrOneKey(rest string) string {
	return "https://example.com/x?" + url.QueryEscape("a=1&"+rest) // want "wrong-escape: .*no fix: a part of the query"
}

func QueryAsValue(q string) string {
	return "https://example.com/x?filter=" + url.QueryEscape("q="+url.QueryEscape(q))
}
