package helpers

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/urllint/urllint/testdata/src/helpers/api"
)

func Returned(b []byte, s string) []string {
	return []string{
		"/x?t=" + api.Token(b), // want `literal-plus: api.Token\(b\) \(standard base64 from Token\)`
		"/x?s=" + api.Clean(s),
		"https://example.com/x/" + api.Clean(s), // want "wrong-escape"
		api.Help() + "?a=1",                     // want "after-fragment"
		api.Endpoint + "?a=1",                   // want "query-separator"
		"/x?" + api.Pair(s),                     // want "query-concat: s "
		"/x?" + api.Pair(url.QueryEscape(s)),
	}
}

func Consumed(c *api.Client, s string, kind api.Kind) {
	_, _ = c.Getf("items?q=%s", s) // want "query-concat"
	_, _ = c.Getf("items?n=%d&kind=%s&f=%s", 1, kind, c.Filter)
	_, _ = c.Get("items?q=a b")
	_, _ = c.Search(s)
	_ = c.At("/x/" + url.PathEscape(s)) // want "double-encode"
	api.Note("/x?q=" + s)
}

type job struct{ id, name, label, query string }

func NewJob(n int, name string) *job {
	return &job{id: strconv.Itoa(n), name: name, query: "name=" + name} // want "query-concat"
}

func (j *job) Links() []string {
	return []string{
		"/x?id=" + j.id,
		"/x?name=" + j.name, // want "query-concat"
		"/x?" + j.query,
	}
}

func (j job) InOrder() string {
	j.label = url.QueryEscape(j.label)
	return "/x?name=" + j.label
}

func find(q string) string { return "/find?q=" + q }

func Mixed(a, b string) []string {
	return []string{
		find(url.QueryEscape(a)),
		find(b), // want "query-concat: b "
	}
}

func addTag(b *strings.Builder, tag string) {
	b.WriteString("tag=")
	b.WriteString(tag) // want "query-concat"
}

func Written(tag string) string {
	var b strings.Builder
	b.WriteString("/x?")
	addTag(&b, tag)
	return b.String()
}

func first[T any](values ...T) T { return values[0] }

func Generic(s string) []string {
	return []string{
		"/x?q=" + first(url.QueryEscape(s)),
		"/x?q=" + first(s), // want "query-concat"
	}
}

func Inside(c *api.Client) string {
	return "/x?" + c.State() // want `query-concat: STATE in c.State\(\) is not escaped`
}

func lookup(q string) string {
	return "/lookup?q=" + q // want `query-concat: q can hold .*"q"`
}

func Data() []string {
	return []string{lookup("fish & chips"), lookup("a&b=c"), lookup("1+1"), lookup("100%25")}
}

func paged(q string) string {
	return "/paged?q=" + q // want "query-concat"
}

func Syntax(q string) []string { return []string{paged(q), paged("red+shoes")} }

func Marshalled(f api.Flags, base string) []string {
	text, _ := f.MarshalText()
	return []string{"/x?f=" + string(text), api.Below(base)}
}

func version(ref string) string {
	return "&version=" + strings.TrimPrefix(ref, "v") // want "query-concat"
}

func Versions(a, b string) []string {
	return []string{"/x?a=1" + version(url.QueryEscape(a)), "/x?a=1" + version(b)}
}

func Elsewhere(ids []int, s api.Signer) string {
	_, list := api.IDs(ids)
	return "/x?ids=" + strings.Join(list, ",") + "&sig=" + s.Sign("a")
}

func byConstant(q string) string {
	link := api.Lookup
	return link + q // want "query-concat"
}

func byFormat(q string) string {
	return fmt.Sprintf(api.Formats["find"], q) // want "query-concat"
}

var Finders = []func(string) string{byConstant, byFormat}

func CheckedElsewhere(zone string) string {
	if err := api.CheckZone(zone); err != nil {
		return ""
	}
	return "/x?zone=" + zone
}
