package queryconcat

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"text/template"
	"time"

	"github.com/urllint/urllint/encodingrules"
)

type Order string

const (
	Ascending  Order = "asc"
	Descending Order = "desc"
)

type Level int

func (l Level) String() string { return [...]string{"low", "high"}[l] }

var slug = regexp.MustCompile(`^[a-z0-9-]+$`)

func Escapers(q string) []string {
	return []string{
		"/x?q=" + url.QueryEscape(q),
		"/x?q=" + strings.ReplaceAll(url.QueryEscape(q), "+", "%20"),
		"/x?q=" + encodingrules.Component.Escape(q),
		"/x?q=" + template.URLQueryEscaper(q),
		"/x?" + url.Values{"q": {q}}.Encode(),
		encodingrules.New("/x").Add("q", q).String(),
	}
}

func SafeBytes(n int64, ok bool, b []byte, t time.Time, o Order, l Level, f, lat float64, ip net.IP) []string {
	return []string{
		fmt.Sprintf("/x?n=%d&m=%v&ok=%t&h=%x&p=%04d&f=%.2f&lat=%v", n, n, ok, b, n, f, lat),
		"/x?n=" + strconv.FormatInt(n, 10) + "&f=" + strconv.FormatFloat(f, 'f', -1, 64),
		"/x?h=" + hex.EncodeToString(b) + "&b=" + base64.RawURLEncoding.EncodeToString(b),
		"/x?day=" + t.Format(time.DateOnly) + "&at=" + t.UTC().Format(time.RFC3339),
		"/x?order=" + string(o) + "&ip=" + ip.String(),
		fmt.Sprintf("/x?order=%s&level=%v", o, l),
	}
}

func PaddedHex(b []byte) string { return fmt.Sprintf("/x?id=%08x-%12x", b[:4], b[4:]) }

func PieceOfURL(shareURL string, u *url.URL) []string {
	return []string{"/x?id=" + strings.Split(shareURL, "/")[4], "/x?id=" + path.Base(u.String())}
}

func Integer[T ~int | ~int64](n T) string { return fmt.Sprintf("/x?n=%v", n) }

func WholeQuery(base, query, extra string, r *http.Request) []string {
	return []string{base + "?" + query, base + "?v=1&" + query, "/x?page=1" + extra, "/x?" + r.URL.RawQuery}
}

func Named(encodedName string) string { return "/x?name=" + encodedName }

func Constants(descending bool) string {
	order := "asc"
	if descending {
		order = "desc"
	}
	return "/x?order=" + order
}

func Switched(state string) string {
	switch state {
	case "open", "closed":
	default:
		state = "all"
	}
	return "/x?state=" + state
}

func Compared(state string) string {
	if state != "open" && state != "closed" {
		return ""
	}
	return "/x?state=" + state
}

func Matched(name string) string {
	if !slug.MatchString(name) {
		return ""
	}
	return "/x?name=" + name
}

func Parsed(page string) string {
	if _, err := strconv.Atoi(page); err != nil {
		return ""
	}
	return "/x?page=" + page
}

func Reassigned(q string) string {
	q = url.QueryEscape(q)
	return "/x?q=" + q
}

func EachEscaped(tags []string) string {
	for i, tag := range tags {
		tags[i] = url.QueryEscape(tag)
	}
	return "/x?tags=" + strings.Join(tags, ",")
}

func ConstantKeys(a int) string {
	u := "/x?v=1"
	for k, v := range map[string]string{"a": strconv.Itoa(a), "b": "on"} {
		u += "&" + k + "=" + v
	}
	return u
}

func percentEncode(s string) string {
	var b strings.Builder
	for _, c := range []byte(s) {
		fmt.Fprintf(&b, "%%%02X", c)
	}
	return b.String()
}

func OwnEscaper(q string) string { return "/x?q=" + percentEncode(q) }

func listURL(state string) string { return "/issues?state=" + state }

func OnlySafeCallers(n int) []string { return []string{listURL("open"), listURL(strconv.Itoa(n))} }

func Declared(
	//urllint:escaped query
	filter string,
) string {
	return "/x?filter=" + filter
}

var states = map[string]bool{"open": true, "closed": true}

func Listed(state string) string {
	if !states[state] {
		return ""
	}
	return "/x?state=" + state
}

func Excluded(name string) string {
	if strings.ContainsAny(name, "&#+% ") {
		return ""
	}
	return "/x?name=" + name
}

func Random(b []byte) string {
	const letters = "abcdef"
	token := make([]byte, len(b))
	for i := range b {
		token[i] = letters[int(b[i])%len(letters)]
	}
	return "/x?state=" + string(token)
}

func Printed(ids []int) string {
	return "/x?ids=" + strings.Join(strings.Fields(strings.Trim(fmt.Sprint(ids), "[]")), ",")
}

func Aliased(q string) string {
	escape := url.QueryEscape
	return "/x?q=" + escape(q)
}

func Written(n int64) []byte {
	return append(strconv.AppendInt([]byte("/x?page="), n, 10), "#top"...)
}

func mapped[T, U any](in []T, f func(T) U) (out []U) {
	for _, v := range in {
		out = append(out, f(v))
	}
	return out
}

func Mapped(ids []int) string { return "/x?ids=" + strings.Join(mapped(ids, strconv.Itoa), ",") }

func Day(day string) string {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return ""
	}
	return "/x?day=" + day
}

func Flag() string {
	const more = "&flag"
	return "/x?k=" + more
}

func Table() (links []string) {
	for _, row := range []struct{ Order string }{{"asc"}, {Order: "desc"}} {
		links = append(links, "/x?order="+row.Order)
	}
	return links
}

func isValidRegion(s string) bool {
	for _, c := range s {
		if c < 'a' || c > 'z' {
			return false
		}
	}
	return true
}

func Validated() string {
	region := os.Getenv("REGION")
	if !isValidRegion(region) {
		return ""
	}
	return "/x?region=" + region
}

func Rejoined(u *url.URL) {
	fields := strings.Split(u.RawQuery, ";")
	u.RawQuery = strings.Join(fields[1:], ";")
}

func Resolved(host string) string {
	found, _ := net.LookupHost(host)
	return "https://example.com/peer?ip=" + found[0]
}

type layout string

const grid, table layout = "grid", "table"

func LaidOut(l layout) string { return "/x?layout=" + string(l) }
