package encodingrules_test

import (
	"html/template"
	"net"
	"os"
	"strings"
	"testing"
	texttemplate "text/template"

	"github.com/urllint/urllint/encodingrules"
)

func ExampleFuncMap() {
	page := template.Must(template.New("").Funcs(encodingrules.FuncMap()).Parse(
		`<a href="/labels/{{urlescape .}}"> <a href="/files/{{urlpath .}}">`))
	_ = page.Execute(os.Stdout, "c#/what?")
	// Output: <a href="/labels/c%23%2Fwhat%3F"> <a href="/files/c%23/what%3F">
}

func TestFuncMapTakesWhatATemplatePrints(t *testing.T) {
	type label string
	text := "a b"
	for want, value := range map[string]any{
		"a%20b a%20b":                 &text,
		"c%2B%2B c%2B%2B":             label("c++"),
		"-7 -7":                       -7,
		"%3A%3A1 %3A%3A1":             net.IPv6loopback,
		"%2F%2Fhost%2Fa /%2Fhost/a":   "//host/a",
		"%2Fa%2F%2Fb%2F /a//b/":       "/a//b/",
		"javascript%3A javascript%3A": "javascript:",
		" ":                           nil,
	} {
		var got strings.Builder
		err := texttemplate.Must(texttemplate.New("").Funcs(encodingrules.FuncMap()).Parse("{{urlescape .}} {{. | urlpath}}")).Execute(&got, value)
		if err != nil || got.String() != want {
			t.Errorf("%#v: got %q, %v; want %q", value, &got, err, want)
		}
	}
}
