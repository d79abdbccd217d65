// Package gintemplates loads templates in each of gin's ways.
package gintemplates

import (
	"embed"
	"html/template"
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"
)

//go:embed views/fs.html
var views embed.FS

func Load(engine *gin.Engine) {
	engine.SetFuncMap(template.FuncMap{"segment": url.PathEscape, "term": url.QueryEscape})
	engine.LoadHTMLFiles("views/files.html", "views/number.html")                // want `path-concat: views/files.html:1:\d+: {{.Branch}}`
	engine.LoadHTMLGlob("views/*.tmpl")                                          // want `double-encode: views/glob.tmpl:2:`
	engine.LoadHTMLFS(http.FS(views), "views/*.html")                            // want `path-concat: views/fs.html:1:\d+: {{.Filename}}`
	engine.SetHTMLTemplate(template.Must(template.ParseFiles("views/set.html"))) // want `path-concat: views/set.html:2:\d+: {{.Tag}}`
}

// The data that is given with a template's name tells text from numbers.
func Show(c *gin.Context) {
	c.HTML(200, "files.html", gin.H{"Branch": c.Query("branch")})
	c.HTML(200, "number.html", gin.H{"Branch": 7})
	c.HTML(200, "glob.tmpl", gin.H{"Search": c.Query("q")})
	c.HTML(200, "set.html", gin.H{"Branch": 7, "Tag": c.Query("tag")})
}
