package libraries

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/go-chi/chi/v5"
	fiber2 "github.com/gofiber/fiber/v2"
	fiber3 "github.com/gofiber/fiber/v3"
	"github.com/gorilla/mux"
	echo4 "github.com/labstack/echo/v4"
	echo5 "github.com/labstack/echo/v5"
	"github.com/valyala/fasthttp"

	"github.com/urllint/urllint/internal/model/shape"
)

// read is what a handler's calls return, by member.
type read = map[string]string

// rawTarget is where the handlers redirect. A library that escaped it would change it.
const rawTarget = "/to/a%2Fb?q=a+b&r=%25#top"

// A router serves a form that is posted to /{v}?q=…, with the field f.
// It returns what the handler read and where it redirected.
type router struct {
	name, pkg string
	serve     serveFunc
	route     string // the member that returns v
	decodes   howOften
}

type howOften string

const (
	always    howOften = "always"
	sometimes howOften = "sometimes"
	never     howOften = "never"
)

var routers = []router{
	{"gin", "github.com/gin-gonic/gin", serveGin(false), "Context.Param", always},
	{"gin with raw paths", "github.com/gin-gonic/gin", serveGin(true), "Context.Param", never},
	{"echo v4", "github.com/labstack/echo", serveEcho4, "Context.Param", sometimes},
	{"echo v5", "github.com/labstack/echo", serveEcho5, "Context.Param", sometimes},
	{"chi", "github.com/go-chi/chi", serveChi, "URLParam", sometimes},
	{"mux", "github.com/gorilla/mux", serveMux(mux.NewRouter), "Vars", always},
	{"mux with encoded paths", "github.com/gorilla/mux", serveMux(func() *mux.Router { return mux.NewRouter().UseEncodedPath() }), "Vars", never},
	{"fiber v2", "github.com/gofiber/fiber", serveFiber2(false), "Ctx.Params", never},
	{"fiber v2 with UnescapePath", "github.com/gofiber/fiber", serveFiber2(true), "Ctx.Params", always},
	{"fiber v3", "github.com/gofiber/fiber", serveFiber3, "Ctx.Params", never},
	{"fasthttp", "github.com/valyala/fasthttp", serveFasthttp, "RequestCtx.Path", always},
}

func TestRouteValues(t *testing.T) {
	// net/url sets RawPath for the last one only.
	segments := map[string]string{"a%20b": "a b", "a%3Fb": "a?b", "a%2Cb": "a,b"}
	for _, r := range routers {
		t.Run(r.name, func(t *testing.T) {
			var decodes howOften
			for encoded, decoded := range segments {
				got, _ := r.serve(post(encoded, ""))
				this := map[string]howOften{decoded: always, encoded: never}[got[r.route]]
				if this == "" {
					t.Fatalf("%s is read as %q", encoded, got[r.route])
				}
				if decodes != "" && decodes != this {
					this = sometimes
				}
				decodes = this
			}
			if decodes != r.decodes {
				t.Errorf("%s decodes %s, want %s", r.route, decodes, r.decodes)
			}
			if decodes != always && yields(r.pkg, r.route, shape.Decoded, shape.RequestPath) && !yields(r.pkg, r.route, shape.MaybeEncoded) {
				t.Errorf("the table takes %s for decoded", r.route)
			}
			if decodes == sometimes && !yields(r.pkg, r.route, shape.PassedEscaped) {
				t.Errorf("the table lets a fix escape %s", r.route)
			}
		})
	}
}

func TestQueryAndFormValuesAreDecodedOnce(t *testing.T) {
	const value = "a b&c+%41"
	for _, r := range routers {
		got, _ := r.serve(post("v", value))
		delete(got, r.route)
		for name, text := range got {
			if text != value || !yields(r.pkg, name, shape.Decoded) {
				t.Errorf("%s: %s returns %q; want %q, and a row that says decoded", r.name, name, text, value)
			}
		}
	}
}

func TestRedirectsEscapeNoQuery(t *testing.T) {
	for _, r := range routers {
		_, location := r.serve(post("v", ""))
		if got, err := url.Parse(location); err != nil || got.RawQuery != "q=a+b&r=%25" || got.Fragment != "top" {
			t.Errorf("%s redirects to %q", r.name, location)
		}
	}
}

// chi hands its values to net/http as they are.
func TestPathValueUnderChi(t *testing.T) {
	var got string
	r := chi.NewRouter()
	r.Post("/{v}", func(_ http.ResponseWriter, r *http.Request) { got = r.PathValue("v") })
	if record(r, post("a%2Fb", "")); got != "a%2Fb" {
		t.Errorf("PathValue returns %q", got)
	}
}

func post(segment, value string) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "/"+segment+"?"+url.Values{"q": {value}}.Encode(), strings.NewReader(url.Values{"f": {value}}.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

// record serves a request in process and returns the response's Location.
func record(handler http.Handler, r *http.Request) string {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w.Header().Get("Location")
}

// recordFast is record for fasthttp.
func recordFast(handler fasthttp.RequestHandler, r *http.Request) string {
	var ctx fasthttp.RequestCtx
	ctx.Request.Header.SetMethod(r.Method)
	ctx.Request.Header.SetHost(r.Host)
	ctx.Request.Header.SetContentType(r.Header.Get("Content-Type"))
	ctx.Request.SetRequestURI(r.RequestURI)
	body, _ := io.ReadAll(r.Body)
	ctx.Request.SetBody(body)
	handler(&ctx)
	return string(ctx.Response.Header.Peek("Location"))
}

type serveFunc = func(*http.Request) (read, string)

func serveGin(raw bool) serveFunc {
	return func(r *http.Request) (got read, location string) {
		gin.SetMode(gin.ReleaseMode)
		engine := gin.New()
		engine.UseEscapedPath, engine.UnescapePathValues = raw, !raw
		engine.POST("/:v", func(c *gin.Context) {
			got = read{
				"Context.Param": c.Param("v"),
				"Context.Query": c.Query("q"), "Context.DefaultQuery": c.DefaultQuery("q", ""), "Context.QueryArray": c.QueryArray("q")[0],
				"Context.PostForm": c.PostForm("f"), "Context.DefaultPostForm": c.DefaultPostForm("f", ""),
			}
			c.Redirect(http.StatusFound, rawTarget)
		})
		location = record(engine, r)
		return got, location
	}
}

func serveEcho4(r *http.Request) (got read, location string) {
	e := echo4.New()
	e.POST("/:v", func(c echo4.Context) error {
		got = read{"Context.Param": c.Param("v"), "Context.QueryParam": c.QueryParam("q"), "Context.FormValue": c.FormValue("f")}
		return c.Redirect(http.StatusFound, rawTarget)
	})
	location = record(e, r)
	return got, location
}

func serveEcho5(r *http.Request) (got read, location string) {
	e := echo5.New()
	e.POST("/:v", func(c *echo5.Context) error {
		got = read{
			"Context.Param":      c.Param("v"),
			"Context.QueryParam": c.QueryParam("q"), "Context.QueryParamOr": c.QueryParamOr("q", ""),
			"Context.FormValue": c.FormValue("f"), "Context.FormValueOr": c.FormValueOr("f", ""),
		}
		return c.Redirect(http.StatusFound, rawTarget)
	})
	location = record(e, r)
	return got, location
}

func serveChi(r *http.Request) (got read, location string) {
	router := chi.NewRouter()
	router.Post("/{v}", func(w http.ResponseWriter, r *http.Request) {
		got = read{"URLParam": chi.URLParam(r, "v")}
		http.Redirect(w, r, rawTarget, http.StatusFound)
	})
	location = record(router, r)
	return got, location
}

func serveMux(newRouter func() *mux.Router) serveFunc {
	return func(r *http.Request) (got read, location string) {
		router := newRouter()
		router.HandleFunc("/{v}", func(w http.ResponseWriter, r *http.Request) {
			got = read{"Vars": mux.Vars(r)["v"]}
			http.Redirect(w, r, rawTarget, http.StatusFound)
		})
		location = record(router, r)
		return got, location
	}
}

func serveFiber2(unescape bool) serveFunc {
	return func(r *http.Request) (got read, location string) {
		app := fiber2.New(fiber2.Config{Immutable: true, UnescapePath: unescape})
		app.Post("/:v", func(c *fiber2.Ctx) error {
			got = read{"Ctx.Params": c.Params("v"), "Ctx.Query": c.Query("q"), "Ctx.Queries": c.Queries()["q"], "Ctx.FormValue": c.FormValue("f")}
			return c.Redirect(rawTarget)
		})
		location = recordFast(app.Handler(), r)
		return got, location
	}
}

func serveFiber3(r *http.Request) (got read, location string) {
	app := fiber3.New(fiber3.Config{Immutable: true})
	app.Post("/:v", func(c fiber3.Ctx) error {
		got = read{"Ctx.Params": c.Params("v"), "Ctx.Query": c.Query("q"), "Ctx.Queries": c.Queries()["q"], "Ctx.FormValue": c.FormValue("f")}
		return c.Redirect().To(rawTarget)
	})
	location = recordFast(app.Handler(), r)
	return got, location
}

func serveFasthttp(r *http.Request) (got read, location string) {
	location = recordFast(func(c *fasthttp.RequestCtx) {
		got = read{"RequestCtx.Path": string(c.Path()[1:]), "Args.Peek": string(c.QueryArgs().Peek("q")), "RequestCtx.FormValue": string(c.FormValue("f"))}
		c.Redirect(rawTarget, http.StatusFound)
	}, r)
	return got, location
}
