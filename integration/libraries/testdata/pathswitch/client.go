// Package pathswitch has a client that leaves escaped slashes alone.
package pathswitch

import (
	"net/url"

	"github.com/valyala/fasthttp"
)

var client = &fasthttp.Client{DisablePathNormalizing: true}

func Project(name string) { client.Get(nil, "https://example.com/projects/"+url.PathEscape(name)) }
