// Package load parses templates for other packages.
package load

import "html/template"

func Files(names ...string) *template.Template { return template.Must(template.ParseFiles(names...)) }
