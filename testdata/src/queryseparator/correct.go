package queryseparator

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

func Exclusive(a, b bool) string {
	u := "https://example.com/items"
	if a {
		u += "?a=1"
	}
	if b && !a {
		u += "?b=1"
	}
	return u
}

func Counted(ids []int) string {
	u := "https://example.com/items"
	for i, id := range ids {
		if i == 0 {
			u += "?id=" + strconv.Itoa(id)
		} else {
			u += "&id=" + strconv.Itoa(id)
		}
	}
	return u
}

func withPage(u string) string {
	if strings.Contains(u, "?") {
		return u + "&page=1"
	}
	return u + "?page=1"
}

func Probed() []string { return []string{withPage(items), withPage("https://example.com/items")} }

func Unknown(base string) []string {
	return []string{base + "&a=1", base + "/index&a=1", "/login?next=/items?page=" + strconv.Itoa(len(base))}
}

func Picked(values []string) (*http.Response, error) {
	u := "https://example.com/x"
	for i, v := range values {
		u += string("?&"[min(i, 1)]) + "a=" + url.QueryEscape(v)
	}
	return http.Get(u)
}

func Dependent(page, size int) []string {
	same, flagged, nested := "https://example.com/a", "https://example.com/b", "https://example.com/c"
	if page > 0 {
		same += "?page=" + strconv.Itoa(page)
	}
	if page > 0 && size > 0 {
		same += "&size=" + strconv.Itoa(size)
	}
	return []string{same, withFlag(flagged, page, size), withElse(nested, page, size)}
}

func withFlag(u string, page, size int) string {
	u, started := u+"/x", false
	if page > 0 {
		u += "?page=" + strconv.Itoa(page)
		started = true
	}
	if started && size > 0 {
		u += "&size=" + strconv.Itoa(size)
	}
	return u
}

func withElse(u string, page, size int) string {
	u += "/x"
	if page > 0 {
		u += "?page=" + strconv.Itoa(page)
	}
	if strings.Contains(u, "?") {
		u += "&size=" + strconv.Itoa(size)
	} else {
		u += "?size=" + strconv.Itoa(size)
	}
	return u
}

func withOp(base string) string {
	var b strings.Builder
	if b.WriteString(base); strings.ContainsAny(base, "?#") {
		b.WriteByte('&')
	} else {
		b.WriteByte('?')
	}
	b.WriteString("op=ping")
	return b.String()
}

func ChosenInHelper() (*http.Response, error) { return http.Get(withOp("https://example.com/api")) }

func RuledOut(page, size int) string {
	if size > 0 && page <= 0 {
		return ""
	}
	u := "https://example.com/items"
	if page > 0 {
		u += "?page=" + strconv.Itoa(page)
	}
	if size > 0 {
		u += "&size=" + strconv.Itoa(size)
	}
	return u
}
