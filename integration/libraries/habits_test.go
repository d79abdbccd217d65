package libraries

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/dghubble/sling"
	"github.com/gin-gonic/gin"
	resty2 "github.com/go-resty/resty/v2"
	fiber2 "github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"
	resty3 "resty.dev/v3"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// This file tests what single libraries do to a URL or a value on their own.

func TestRestyFillsPlaceholdersInTheQuery(t *testing.T) {
	const route = "/{v}?q={v}"
	sent := map[known.Op]string{known.FillEscaped: "/a&b+c%2F%2541?q=a&b+c%2F%2541", known.FillRaw: "/a&b+c/%41?q=a&b+c/%41"}
	pair := func(v string) map[string]string { return map[string]string{"v": v} }
	for _, c := range []call{
		{resty2Path, "Request.SetPathParam", func(s, v string) error { return errorOf(resty2.New().R().SetPathParam("v", v).Get(s + route)) }},
		{resty2Path, "Client.SetPathParams", func(s, v string) error { return errorOf(resty2.New().SetPathParams(pair(v)).R().Get(s + route)) }},
		{resty2Path, "Request.SetRawPathParam", func(s, v string) error { return errorOf(resty2.New().R().SetRawPathParam("v", v).Get(s + route)) }},
		{resty2Path, "Client.SetRawPathParams", func(s, v string) error { return errorOf(resty2.New().SetRawPathParams(pair(v)).R().Get(s + route)) }},
		{resty3Path, "Request.SetPathParam", func(s, v string) error { return errorOf(resty3.New().R().SetPathParam("v", v).Get(s + route)) }},
		{resty3Path, "Request.SetPathParamAny", func(s, v string) error { return errorOf(resty3.New().R().SetPathParamAny("v", v).Get(s + route)) }},
		{resty3Path, "Request.SetPathRawParam", func(s, v string) error { return errorOf(resty3.New().R().SetPathRawParam("v", v).Get(s + route)) }},
		{resty3Path, "Client.SetPathRawParams", func(s, v string) error { return errorOf(resty3.New().SetPathRawParams(pair(v)).R().Get(s + route)) }},
	} {
		if got, want := received(t, c, "a&b+c/%41").RequestURI, sent[entryOf(c.pkg, c.name).Op]; got != want {
			t.Errorf("%s.%s sends %q, and its row says %q", c.pkg, c.name, got, want)
		}
	}
}

func TestFasthttpDecodesAnEscapedSlash(t *testing.T) {
	setPath := func(client *fasthttp.Client) call {
		return call{fasthttpPath, "URI.SetPath", func(s, v string) error {
			var r fasthttp.Request
			r.SetRequestURI(s)
			r.URI().SetPath(v)
			return client.Do(&r, nil)
		}}
	}
	for _, c := range append(requesters(t), setPath(new(fasthttp.Client))) {
		if got := received(t, c, "/a%2Fb").RequestURI; (got == "/a/b") != sinks(c.pkg, c.name, shape.Normalized) {
			t.Errorf("%s.%s sends %q, which its row does not say", c.pkg, c.name, got)
		}
	}
	agent := call{"github.com/gofiber/fiber", "Get", func(s, v string) error {
		a := fiber2.Get(s + v)
		a.DisablePathNormalizing = true
		return a.Do(a.Request(), nil)
	}}
	for _, c := range []call{setPath(&fasthttp.Client{DisablePathNormalizing: true}), agent} {
		if got := received(t, c, "/a%2Fb").RequestURI; got != "/a%2Fb" {
			t.Errorf("with %s, %s.%s sends %q", known.PathSwitch, c.pkg, c.name, got)
		}
	}
}

func TestSlingParsesItsPath(t *testing.T) {
	c := call{"github.com/dghubble/sling", "Sling.Get", func(s, v string) error { return errorOf(sling.New().Base(s).Get(v).ReceiveSuccess(nil)) }}
	if got, want := received(t, c, "/a%2Fb?q=a b+c#d").RequestURI, "/a%2Fb?q=a+b+c"; got != want || !sinks(c.pkg, c.name, shape.Link) {
		t.Errorf("it sends %q; want %q, and a row that says so", got, want)
	}
}

func TestProxiesRequestTheirTarget(t *testing.T) {
	for name, proxyTo := range map[string]func(*url.URL) *httputil.ReverseProxy{
		"NewSingleHostReverseProxy": httputil.NewSingleHostReverseProxy,
		"ProxyRequest.SetURL": func(target *url.URL) *httputil.ReverseProxy {
			return &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }}
		},
	} {
		c := call{"net/http/httputil", name, func(s, v string) error {
			target, err := url.Parse(s + v)
			if err == nil {
				proxyTo(target).ServeHTTP(httptest.NewRecorder(), httptest.NewRequest("GET", "/c%2Fd?r=%26", nil))
			}
			return err
		}}
		if got, want := received(t, c, "/a%2Fb?q=a+b").RequestURI, "/a%2Fb/c%2Fd?q=a+b&r=%26"; got != want || !sinks(c.pkg, c.name, shape.Request) {
			t.Errorf("%s sends %q; want %q, and a row that says so", name, got, want)
		}
	}
}

func TestGinEscapesAndDecodesCookies(t *testing.T) {
	const pkg = "github.com/gin-gonic/gin"
	gin.SetMode(gin.TestMode)
	response := httptest.NewRecorder()
	c, _ := gin.CreateTestContext(response)
	c.SetCookie("v", awkward, 0, "", "", false, false)
	cookie := response.Result().Cookies()[0]
	if cookie.Value != url.QueryEscape(awkward) || !sinks(pkg, "Context.SetCookie", shape.Value) {
		t.Errorf("SetCookie sends %q; want it escaped, and a row that says so", cookie.Value)
	}
	c.Request = &http.Request{Header: http.Header{}}
	c.Request.AddCookie(cookie)
	if got, err := c.Cookie("v"); got != awkward || !yields(pkg, "Context.Cookie", shape.Decoded) {
		t.Errorf("Cookie returns %q, %v; want it decoded, and a row that says so", got, err)
	}
}
