package queryconcat

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
	"text/template"
)

type Login string

type Point struct{ X, Y int }

func (p Point) String() string { return fmt.Sprintf("%d %d", p.X, p.Y) }

func NamedString(login Login) string {
	return fmt.Sprintf("/x?login=%s", login) // want "query-concat"
}

func Stringer(p Point) string {
	return fmt.Sprintf("/x?at=%v", p) // want "query-concat: p can hold a space"
}

func Failure(err error) string {
	return fmt.Sprintf("/failed?why=%v", err) // want "query-concat"
}

func Anything(v any) string {
	return fmt.Sprintf("/x?v=%v", v) // want "query-concat"
}

func Generic[T ~string](v T) string {
	return "/x?v=" + string(v) // want "query-concat"
}

func Quoted(v string) string {
	return fmt.Sprintf("/x?v=%q", v) // want "query-concat"
}

func Key(k string) string {
	return "/x?" + k + "=1" // want "query-concat: .* the name of a query parameter"
}

func Prefixed(name string) string {
	return "/search?q=user:" + name + "&flag" // want "query-concat"
}

func Expression(project string) string {
	jql := "project = " + project + " ORDER BY key"
	return "/search?jql=" + jql // want "query-concat: jql"
}

func Scopes(scopes []string) string {
	return "/authorize?scope=" + strings.Join(scopes, ",") // want "query-concat"
}

func CarriedURL(u *url.URL) string {
	return "/login?next=" + u.String() // want "query-concat"
}

func CarriedPair(id int) string {
	next := "/item?id=" + strconv.Itoa(id) + "&tab=2"
	return "/login?next=" + next // want "query-concat: next"
}

func SpacesOnly(q string) string {
	return "/search?q=" + strings.ReplaceAll(q, " ", "+") // want "query-concat: .* escaped only in part"
}

func Constant() string {
	dish := "fish & chips"
	return "/menu?dish=" + dish // want "query-concat: dish can hold '&'"
}

func SometimesEscaped(v string, escape bool) string {
	if escape {
		v = url.QueryEscape(v)
	}
	return "/x?v=" + v // want "query-concat"
}

func Closure(name string) string {
	u := "/x?v=1"
	add := func(k, v string) { u += "&" + k + "=" + v } // want "query-concat: v "
	add("name", name)
	return u
}

type Alert struct {
	Service string
	Count   int
}

func Template(w io.Writer, a Alert) error {
	t := template.Must(template.New("").Parse("See https://board.example/?n={{.Count}}&s={{ .Service -}} now")) // want "query-concat: {{.Service}}"
	return t.Execute(w, a)
}

func OtherEscapers(q string) []string {
	return []string{
		"/x?q=" + strconv.Quote(q),                  // want "query-concat"
		"/x?q=" + (&url.URL{Path: q}).EscapedPath(), // want "query-concat"
	}
}

func SignedLink(user string) string {
	return "https://example.com/x?user=" + user // want "query-concat"
}

func SpaceBefore(body string) string {
	return "mailto:help@example.com?subject=Hello there" + "&body=" + body // want "query-concat"
}

func JSON(v any) string {
	encoded, _ := json.Marshal(v)
	return "/x?filter=" + string(encoded) // want "query-concat"
}

type Account struct{ User string }

func (a Account) Raw() string {
	return "/x?user=" + a.User // want `query-concat: a.User is not escaped.*"user":`
}

func (a Account) Escaped() string {
	a.User = url.QueryEscape(a.User)
	return "/x?user=" + a.User
}

func Several(a, b, c, d, e string) []string {
	return []string{
		"/x?a=" + a + "&b=" + b + "&c=" + a,                       // want `query-concat: a .* "a" \(also at fault: b\)$`
		fmt.Sprintf("/x?a=%s&b=%s&c=%s&d=%s&e=%s", a, b, c, d, e), // want `\(also at fault: b, c, d and more\)$`
	}
}

func AnyPair(baseURL, k, v string) string {
	return baseURL + "&" + k + "=" + v // want "query-concat"
}

func ParsedPairs(dir string) (url.Values, error) {
	return url.ParseQuery("limit=60&dir=" + dir) // want `query-concat: .* query parameter "dir"`
}
