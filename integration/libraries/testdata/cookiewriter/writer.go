// Package cookiewriter escapes its cookies twice and decodes them once.
package cookiewriter

import (
	"net/url"

	"github.com/gin-gonic/gin"
)

func Remember(c *gin.Context, next string) {
	c.SetCookie("next", url.QueryEscape(next), 60, "/", "", true, true) // want `double-encode`
}

func Recall(c *gin.Context) (string, error) { return c.Cookie("next") }
