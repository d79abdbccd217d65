package queryseparator

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

func AfterNumber(page, size int) string {
	return fmt.Sprintf("https://example.com/items?page=%dper_page=%d", page, size) // want `query-separator: "per_page=" follows no '&', so it becomes part of query parameter "page"$`
}

func AfterEscapedValue(q, sort string) string {
	u := "https://example.com/items?q=" + url.QueryEscape(q)
	if sort != "" {
		u += "sort=" + url.QueryEscape(sort) // want "query-separator: [^;]*$"
	}
	return u
}

func AfterQuery(v url.Values, page int) string {
	return "https://example.com/items?" + v.Encode() + "page=" + strconv.Itoa(page) // want "query-separator: [^;]*$"
}

func BesideRawValue(page int, q string) string {
	return fmt.Sprintf("https://example.com/items?page=%dq=%s", page, q) // want "query-separator: [^;]*$"
}

func PathURL(v url.Values) string {
	return "https://example.com/items" + v.Encode() // want `query-separator: the query after "items" follows no separator, so it becomes part of the path$`
}

func PairURL(u *url.URL) string {
	return fmt.Sprintf("https://example.com/items?all=1%s", u.RawQuery) // want "query-separator: [^;]*$"
}

func QueryAfterAmpersand(v url.Values) string {
	return "https://example.com/items&" + v.Encode() // want `query-separator: "&" follows no '\?'[^;]*$`
}

func QueryAfterSecondQuestion(v url.Values) string {
	return "https://example.com/items?all=1?" + v.Encode() // want `query-separator: "\?" is a second[^;]*$`
}

func SeparatedIfNeeded(v url.Values, page int) string {
	u := "https://example.com/items"
	if len(v) > 0 {
		u += "?"
	}
	u += v.Encode()
	if len(v) > 0 {
		u += "&"
	} else {
		u += "?"
	}
	return u + "page=" + strconv.Itoa(page)
}

func SeparatorInVariable(v url.Values, page int) string {
	sep := ""
	if len(v) > 0 {
		sep = "&"
	}
	return "https://example.com/items?" + v.Encode() + sep + "page=" + strconv.Itoa(page)
}

func addPageTo(u string, page int) string {
	if strings.HasSuffix(u, "&") {
		return u + "page=" + strconv.Itoa(page)
	}
	return u + "&page=" + strconv.Itoa(page)
}

func SeparatedByHelper(q string) string {
	return addPageTo("https://example.com/items?q="+url.QueryEscape(q), 2)
}

func QueryThatEndsInSeparator(query string, page int) string {
	return "https://example.com/items?" + query + "page=" + strconv.Itoa(page)
}

func ExpressionInValue(kind string, id int) string {
	return "https://example.com/items?filter=" + url.QueryEscape(kind) + "Id=" + strconv.Itoa(id)
}

func MatrixParameters(v url.Values) string {
	return "https://example.com/items;" + v.Encode()
}

func LongerURL(v url.Values) string {
	return "https://example.com/items" + v.Encode() + "&all=1" // want "query-separator: the query[^;]*$"
}

func StringToSign(v url.Values) string {
	return "POSThttps://example.com/order" + v.Encode()
}

func StartOfValue(domain string, port int) []string {
	return []string{
		"https://example.com/pods?selector=" + url.QueryEscape(domain+"/") + "name=web",
		fmt.Sprintf("https://example.com/links?filter=eth%dstate=up", port),
	}
}

func EscapedSeparatorURL(v url.Values) string {
	return `https://example.com/items?all=1\u0026` + v.Encode()
}

func DefaultForEmptyQuery(v url.Values) string {
	u := "https://example.com/items?" + v.Encode()
	if len(v) == 0 {
		u += "limit=10"
	}
	return u
}

func SeparatedByClosure(a, b int) string {
	var u strings.Builder
	and := func() { u.WriteByte('&') }
	fmt.Fprintf(&u, "https://example.com/items?a=%d", a)
	and()
	fmt.Fprintf(&u, "b=%d", b)
	return u.String()
}
