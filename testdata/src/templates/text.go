package templates

import (
	"fmt"
	"io"
	"text/template"
)

type Level string

const (
	Low  Level = "low"
	High Level = "high"
)

type Alert struct {
	Service, Owner, Password string
	Level                    Level
	Count                    int
}

const board = "https://board.example"

var alert = template.Must(template.New("").Parse("See " + board + "/?level={{.Level}}&n={{.Count}}&owner={{urlquery .Owner}} or\n" +
	"\"\u00e9\" <https://board.example/?s={{ .Service -}} >\n" + // want `query-concat: {{.Service}}`
	"[the board](/view?s={{.Service | html}})\n" + // want `query-concat: .*no fix: the value is escaped for HTML`
	"postgres://app:{{.Password}}@db.example/shop\n" + // want `userinfo-concat`
	"<a href=\"/view?s={{.Service}}\">\n" + // want `query-concat`
	"{{/* urllint:ignore query-concat the names of services are plain */}}\n/view?s={{.Service}}\n" +
	"Is {{.Service}} down? a={{.Owner}}"))

func Notify(w io.Writer, a Alert) error { return alert.Execute(w, a) }

// Code elsewhere parses this one.
func DownloadURLTemplate(base string, project int) string {
	return fmt.Sprintf("%s/%d/releases/{{ .Tag }}/{{ .ID }}", base, project) // want `path-concat: {{.Tag}}`
}

// These are no Go templates.
var (
	mustache = "https://example.com/find?q={{query}}"
	jinja    = "https://example.com/tree/{{ repo.branch }}"
)

var broken = template.Must(template.New("").Parse("{{if .Count}}")) // want `template: it does not parse: unexpected EOF`
