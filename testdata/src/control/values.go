package control

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Escaped and limited text keeps its nature wherever it is put.

func each(list []string, f func(string) string) (out []string) {
	for _, s := range list {
		out = append(out, f(s))
	}
	return out
}

func quote(s string) string { return url.QueryEscape(s) }

func quoteAll(list []string) {
	for i := range list {
		list[i] = quote(list[i])
	}
}

func quoteAt(s *string) { *s = quote(*s) }

func quoteDeep(v any) string {
	if list, ok := v.([]any); ok {
		return quoteDeep(list[0])
	}
	return quote(fmt.Sprint(v))
}

func token(s string) (string, error) { return quote(s), nil }

func must[T any](v T, _ error) T { return v }

func ThroughFunctions(a, b []string, c, d string, getenv func(string) string) []string {
	alias := quote
	quoteAll(b)
	quoteAt(&c)
	return []string{
		"/x?a=" + strings.Join(each(a, url.QueryEscape), ","),
		"/x?b=" + strings.Join(b, ",") + "&c=" + c,
		"/x?d=" + alias(d) + "&e=" + quoteDeep(d) + "&f=" + must(token(d)),
		"/x?home=" + getenv("HOME"), // want "query-concat"
	}
}

func Captured(q string) string {
	link := func() string { return "/x?q=" + q }
	q = quote(q)
	return link()
}

func pairs(m map[string]string) string {
	link := "/x?v=1"
	for k, v := range m {
		link += "&" + k + "=" + quote(v)
	}
	return link
}

func anyPairs(m map[string]string) string {
	link := "/x?v=1"
	for k, v := range m {
		link += "&" + k + "=" + quote(v) // want "query-concat: k "
	}
	return link
}

func Keys(name string, given map[string]string) []string {
	escaped := map[string]string{}
	escaped[quote(name)] = name
	given["q"] = quote(given["q"])
	return []string{pairs(map[string]string{"name": name}), pairs(escaped), "/x?q=" + given["q"], anyPairs(given)} // want "double-encode: given "
}

type Search struct{ Term, Owner string }

func (s *Search) Prepare() { s.Owner = url.QueryEscape(s.Owner) }

func (s *Search) ByOwner() string { return "/x?owner=" + s.Owner }

func Copied(term string, log func(*Search)) []string {
	s := Search{Term: url.QueryEscape(term)}
	log(&s)
	again := s
	return []string{"/x?q=" + s.Term, "/x?q=" + again.Term}
}

type account struct{ Name string }

func Anonymous() any { return account{Name: "anonymous"} }

func Decoded(data []byte) string {
	var a account
	_ = json.Unmarshal(data, &a)
	return "/x?name=" + a.Name // want "query-concat"
}

var server = "localhost:8080"

func init() { server = "http://" + server }

func Reassigned() (*http.Response, error) { return http.Get(server + "/ping") }

type (
	Optional[T any] struct{ Value T }
	List[T any]     []T
)

func (o Optional[T]) Get() T { return o.Value }

func Instances(n Optional[int], s Optional[string], ids List[int], names List[string]) []string {
	return []string{
		fmt.Sprintf("/x?a=%v&b=%v&c=%v", n.Value, n.Get(), ids[0]),
		"/x?s=" + s.Value,  // want "query-concat"
		"/x?n=" + names[0], // want "query-concat"
	}
}

type window struct{ from time.Time }

func newWindow() window { return window{from: time.Now().UTC()} }

func stamp(t time.Time) string { return t.Format(time.RFC3339) }

func Times(t time.Time, utc bool) []string {
	now, layout := time.Now().UTC(), time.RFC3339
	if utc {
		t, layout = t.In(time.UTC), time.DateOnly
	}
	return []string{
		"/x?t=" + now.Add(-time.Hour).Format(time.RFC3339) + "&u=" + stamp(now) + "&w=" + stamp(newWindow().from),
		"/x?t=" + stamp(t),         // want "literal-plus"
		"/x?t=" + t.Format(layout), // want "literal-plus"
	}
}

type (
	Signer interface{ Sign(s string) string }
	Namer  interface{ Name() string }
	hashed struct{}
)

func (hashed) Sign(s string) string { return hex.EncodeToString([]byte(s)) }

func (hashed) Name() string { return "none" }

func Dispatched(s Signer, n Namer) []string {
	return []string{
		"/x?sig=" + s.Sign("a"),
		"/x?name=" + n.Name(), // want "query-concat"
	}
}

var session = regexp.MustCompile(`sid=([^&]+)`)

func CutFromQuery(location string) string { return "/x?sid=" + session.FindStringSubmatch(location)[1] }

func quoted(list ...string) string {
	for i, s := range list {
		list[i] = quote(s)
	}
	return strings.Join(list, ",")
}

func Packed(a string) []string {
	return []string{"/x?a=" + quoted(a), "/x?a=" + quoted(a, a), "/x?a=" + a} // want "query-concat: a "
}

func Drawn(random []byte) string {
	const letters = "abcdefghjkmnpqrstuvwxyz23456789"
	for i, b := range random {
		random[i] = letters[int(b)%len(letters)]
	}
	return "/x?code=" + string(random)
}

func orDefault(s *string) {
	if *s != "" {
		return
	}
	*s = "all"
}

func Defaulted(q string, r *http.Request) []string {
	field := r.FormValue
	orDefault(&q)
	return []string{
		"/x?q=" + q,          // want "query-concat"
		"/x?f=" + field("f"), // want "query-concat"
	}
}

type page struct{ Cursor string }

func Refilled(p page, data []byte) string {
	p.Cursor = url.QueryEscape(p.Cursor)
	_ = json.Unmarshal(data, &p)
	return url.Values{"c": {p.Cursor}}.Encode()
}

type (
	Linker interface{ Link(q string) string }
	site   struct{}
)

func (site) Link(q string) string { return "/x?q=" + url.QueryEscape(q) }

func Carried(l Linker, day string) []string {
	t, _ := time.Parse(time.DateOnly, day)
	return []string{
		"/go?next=" + url.QueryEscape(l.Link("a")) + "&t=" + t.Format(time.RFC3339),
		"/go?next=" + l.Link("a"), // want "query-concat"
	}
}

type Settings struct{ Region string }

func (s *Settings) load() {}

func StillChecked(s Settings) string {
	if !slices.Contains([]string{"eu", "us"}, s.Region) {
		return ""
	}
	s.load()
	return "/x?region=" + s.Region
}

func Since(day string) string {
	return "/x?since=" + day // want "query-concat: day is not"
}

func SinceToday() string { return Since(time.Now().Format(time.DateOnly)) }
