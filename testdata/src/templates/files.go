package templates

import (
	"embed"
	"html/template"
	"io"
	"path/filepath"

	"github.com/urllint/urllint/testdata/src/templates/load"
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

// Each page defines "content", and is run on the data that has its fields.
func Layout(w io.Writer, page, q string) error {
	t := template.Must(template.ParseFiles("layout/base.html", "layout/"+page+".html")) // want `query-concat: layout/search.html:1:42: {{.Search}}`
	if page == "search" {
		return t.ExecuteTemplate(w, "base.html", struct{ Search string }{q})
	}
	return t.ExecuteTemplate(w, "base.html", struct{ Filter int }{len(page)})
}

// A function of another package that returns a template is taken to load the files that it is given.
func Loaded() *template.Template {
	return load.Files("layout/loaded.gohtml") // want `path-concat: layout/loaded.gohtml:1:18: {{.Tag}}`
}
