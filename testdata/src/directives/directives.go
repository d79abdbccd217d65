package directives

import (
	"fmt"
	"os"
)

func Ignored(q string) []string {
	//urllint:ignore query-concat the caller passes digits
	a := "/x?q=" + q
	b := "/x?q=" + q //urllint:ignore literal-plus,query-concat the same
	c := "/x?q=" + q //nolint:errcheck,urllint // the same
	d := fmt.Sprintf("/x?q=%s",
		q) //urllint:ignore query-concat the same
	//urllint:ignore wrong-escape,unused-ignore another rule
	e := "/x?q=" + q // want "query-concat"
	return []string{a, b, c, d, e}
}

//urllint:ignore query-concat all of it
func IgnoredFunction(q string) string {
	return "/x?q=" + q
}

//urllint:escaped query
func fromStore(key string) string { return os.Getenv(key) }

//urllint:escaped query
type Encoded string

type Page struct {
	Next string //urllint:escaped query
	Name string
}

func Declared(e Encoded, p Page, a /*urllint:escaped query*/ string, b string) []string {
	return []string{
		"/x?a=" + fromStore("a") + "&e=" + string(e) + "&next=" + p.Next + "&a=" + a,
		"/x?name=" + p.Name, // want "query-concat"
		"/x?b=" + b,         // want "query-concat"
	}
}

func Malformed() {
	//urllint:ignore query-concot a typo // want `^directive: .*unknown rule "query-concot"`
	//urllint:ignore query-concat // want "directive: .* needs a rule id and a reason"
	//urllint:escaped body // want `directive: .* not "body"`
	//urllint:skip // want "directive: unknown directive //urllint:skip"
	//urllint:escaped query // want "directive: .* must stand on"
	return
}
