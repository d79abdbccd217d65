// Package cookiepair escapes its cookies twice and decodes them twice, which works.
package cookiepair

import (
	"net/url"

	"github.com/gin-gonic/gin"
)

func Remember(c *gin.Context, next string) {
	c.SetCookie("next", url.QueryEscape(next), 60, "/", "", true, true)
}

func Recall(c *gin.Context) (string, error) {
	url.QueryUnescape(c.Query("next")) // want `wrong-unescape`
	next, _ := c.Cookie("next")
	return url.QueryUnescape(next)
}
