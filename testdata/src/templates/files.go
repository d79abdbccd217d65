package templates

import (
	"embed"
	"html/template"
	"io"
	"path/filepath"
)

//go:embed pages
var pages embed.FS

var site = template.Must(template.ParseFS(pages, "pages/*.html")) // want `path-concat: pages/tree.html:3:20: {{.Branch}} is not escaped`

func render(w io.Writer, name string, data any) error { return site.ExecuteTemplate(w, name, data) }

func Tree(w io.Writer, f File) error { return render(w, "tree.html", f) }

func Build(w io.Writer, branch int) error {
	return render(w, "build.html", struct{ Branch int }{branch})
}

func Views(dir string) (*template.Template, error) {
	return template.ParseGlob(filepath.Join(dir, "views", "*.tmpl")) // want `path-concat: views/file.tmpl:1:17: {{.File.Name}} is not escaped`
}
