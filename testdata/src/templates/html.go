// Package templates has links in templates.
package templates

import (
	"encoding/base64"
	"html/template"
	"io"
	"net/url"
	"os"
	"strings"

	"github.com/urllint/urllint/encodingrules"
)

type File struct {
	ID     int
	Name   string
	Branch string
	Terms  string
	Phone  string
	Home   template.URL
}

func (f File) Link() string { return "/files/" + url.PathEscape(f.Name) }

func Query(w io.Writer, f File) error {
	return template.Must(template.New("").Funcs(template.FuncMap{"esc": url.QueryEscape}).Parse(`
<a href="/find?q={{.Terms}}&amp;id={{.ID}}#{{.Name}}">escaped by the engine</a>
<a href="/find?q={{.Terms | urlquery}}">takes the place of its escaper</a>
<a href="mailto:a@example.com?subject={{.Terms}}">writes %20</a>
<a href="tel:{{.Phone}}">a constant scheme is not filtered</a>
<a href="{{.Home}}" data-url='/find?q={{.Terms}}'>
<a href=/find?q={{.Terms}}>
<a href="/find?next={{printf "/files?id=%d" .ID}}">
<a href="/a&#43;b?x={{.ID}}">
<!-- <a href="{{.Link}}&q={{.Terms}}"> -->
`+
		`<a href="/find?q={{esc .Terms}}">`+ // want `double-encode: {{esc .Terms}} is escaped already`
		`<a href="/find?q={{.Terms | esc}}">`+ // want `double-encode`
		`{{$q := urlquery .Terms}}<a href="/find?q={{$q}}">`+ // want `double-encode.*no fix: the value is escaped elsewhere`
		`<a href="{{.Home}}&q={{.Terms}}">`+ // want `query-concat: {{.Terms}} is not escaped`
		`<a href="{{printf "/find?id=%d&q=%s" .ID .Terms}}">`+ // want `query-concat: {{.Terms}}`
		`<button hx-get="/find?q={{.Terms}}">`+ // want `query-concat`
		`<script>fetch("/find?q={{.Terms}}&id={{.ID}}")</script>`+ // want `query-concat: {{.Terms}}`
		`<a href="/find?q={{.Terms}}?id={{.ID}}">`+ // want `query-separator`
		`<a href="/call?tel=+4512345678&id={{.ID}}">`+ // want `literal-plus`
		`<a href="/find{{if .Terms}}?q={{.Terms}}&{{else}}?{{end}}id={{.ID}}">`,
	)).Execute(w, f)
}

func Paths(w io.Writer, files []File) error {
	return template.Must(template.New("").Funcs(encodingrules.FuncMap()).Parse(`{{range $i, $file := .}}`+
		`<a href="/files/{{.ID}}/{{$i}}"> <a href="{{.Link}}"> <a href="/raw/{{urlpath $file.Name}}">`+
		`<a href="/raw/{{ $file.Name }}">`+ // want `path-concat: {{\$file.Name}}`
		`{{with .Branch}}<a href="/tree/{{.}}">{{end}}`+ // want `path-concat: {{.}}`
		`<a href="/find/{{urlquery .Terms}}">`+ // want `wrong-escape: {{urlquery .Terms}} writes a space as '\+'`
		`<a href="mailto:a@example.com?subject={{urlquery .Terms}}">`+ // want `wrong-escape`
		`{{end}}`)).Execute(w, files)
}

func Listing(w io.Writer, entries []os.DirEntry) error {
	return template.Must(template.New("").Parse(`{{range .}}<a href="{{.Name}}">{{.Name}}</a>{{end}}`)).Execute(w, entries) // want `path-concat: {{.Name}} is a file name.*no fix: the template has no function`
}

func Definitions(w io.Writer, f File) error {
	return template.Must(template.New("").Parse(`{{define "query"}}?q={{.}}{{end}}<a href="/find{{template "query" .Terms}}">`+
		`{{define "row"}}<a href="/tree/{{.}}">{{end}}{{template "row" .Branch}}`+ // want `path-concat: {{.}}`
		`{{define "number"}}<a href="/tree/{{.}}">{{end}}{{template "number" .ID}}`)).Execute(w, f)
}

func Maps(w io.Writer, q url.Values, terms string, logo []byte) error {
	data := map[string]any{"Query": q.Encode(), "Trusted": template.URL(q.Encode()), "Raw": template.URL(terms)}
	data["Logo"] = "data:image/png;base64," + base64.StdEncoding.EncodeToString(logo) // want `invalid-url: "data:" starts a link that {{.Logo}} prints`
	data["Icon"] = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(logo))
	return template.Must(template.New("").Parse(`<img src="{{.Logo}}"><img src="{{.Icon}}"><a href="/find?{{.Trusted}}">`+
		`<a href="/find?q={{.Raw}}">`+ // want `query-concat: {{.Raw}}`
		`<a href="/find?{{.Query}}">`)).Execute(w, data) // want `wrong-escape: {{.Query}} escapes a whole query.*template.URL`
}

func OwnFunctions(w io.Writer, f File) error {
	funcs := template.FuncMap{
		"lower": strings.ToLower,
		"segment": func(s string) string {
			return url.PathEscape(s)
		},
	}
	return template.Must(template.New("").Delims("[[", "]]").Funcs(funcs).Parse(`<a href="/tree/[[segment .Branch]]/{{.Branch}}"><a href="/tree/[[unseen .Branch]]">`+
		`<a href="/tree/[[lower .Branch]]">`+ // want `path-concat: {{lower .Branch}}`
		`<a href="/find?q=[[segment .Terms]]">`)).Execute(w, f) // want `double-encode`
}

// With no data in sight, a value may be a number, and only its name says otherwise.
func Untyped(w io.Writer, data any) error {
	return template.Must(template.New("").Parse(`<a hx-get="/list?page={{.Next}}&x={{.Left}}&user={{.UserID}}">`+
		`<a hx-get="/list?q={{.Terms}}">`)).Execute(w, data) // want `query-concat: {{.Terms}}`
}

type browser struct{ Folder string }

func NewBrowser(folder string) any { return browser{url.QueryEscape(folder)} }

// A field of that name holds escaped text, so the data may be that.
func Namesake(w io.Writer, data any) error {
	return template.Must(template.New("").Parse(`<a hx-get="/list?dir={{.Folder}}">`)).Execute(w, data)
}

type folder struct{ Dir string }

func Stored(w io.Writer, dir string) error {
	return template.Must(template.New("").Parse(`<script>list("/list?dir={{.Dir}}")</script>`+
		`<a href="/list?dir={{.Dir}}">`)).Execute(w, folder{url.QueryEscape(dir)}) // want `double-encode: {{.Dir}}`
}
