package libraries

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	coder "github.com/coder/websocket"
	resty2 "github.com/go-resty/resty/v2"
	fiber2 "github.com/gofiber/fiber/v2"
	"github.com/google/go-querystring/query"
	"github.com/gorilla/mux"
	gorilla "github.com/gorilla/websocket"
	"github.com/hashicorp/go-retryablehttp"
	"github.com/valyala/fasthttp"
	"golang.org/x/oauth2"
	resty3 "resty.dev/v3"

	"github.com/urllint/urllint/internal/model/shape"
)

const (
	resty2Path   = "github.com/go-resty/resty"
	resty3Path   = "resty.dev"
	fasthttpPath = "github.com/valyala/fasthttp"
	oauth2Path   = "golang.org/x/oauth2"
)

// A call sends text to a server through one member of a library.
// Its error does not count, since the server speaks neither WebSocket nor OAuth.
type call struct {
	pkg, name string
	send      func(server, text string) error
}

// received returns the first request that a call makes to a server on loopback.
func received(t *testing.T, c call, text string) *http.Request {
	t.Helper()
	requests := make(chan *http.Request, 2)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if err := r.ParseForm(); err != nil {
			t.Error(err)
		}
		requests <- r
	}))
	err := c.send(server.URL, text)
	server.Close()
	if len(requests) == 0 {
		t.Fatalf("%s.%s sent nothing: %v", c.pkg, c.name, err)
	}
	return <-requests
}

func errorOf[T any](_ T, err error) error { return err }

func dialError[C any](_ C, _ *http.Response, err error) error { return err }

func fetchError(_ int, _ []byte, err error) error { return err }

// requesters send their text as the rest of the URL.
func requesters(t *testing.T) []call {
	ws := func(server string) string { return strings.Replace(server, "http", "ws", 1) }
	return []call{
		{resty2Path, "Request.Get", func(s, v string) error { return errorOf(resty2.New().R().Get(s + v)) }},
		{resty2Path, "Request.Execute", func(s, v string) error { return errorOf(resty2.New().SetBaseURL(s).R().Execute("PUT", v)) }},
		{resty3Path, "Request.Get", func(s, v string) error { return errorOf(resty3.New().R().Get(s + v)) }},
		{resty3Path, "Request.SetURL", func(s, v string) error { return errorOf(resty3.New().R().SetURL(s + v).Send()) }},
		{"github.com/hashicorp/go-retryablehttp", "Client.Get", func(s, v string) error {
			client := retryablehttp.NewClient()
			client.Logger = nil
			return errorOf(client.Get(s + v))
		}},
		{fasthttpPath, "Get", func(s, v string) error { return fetchError(fasthttp.Get(nil, s+v)) }},
		{fasthttpPath, "Request.SetRequestURI", func(s, v string) error {
			var r fasthttp.Request
			r.SetRequestURI(s + v)
			return fasthttp.Do(&r, nil)
		}},
		{"github.com/gofiber/fiber", "Get", func(s, v string) error {
			_, _, errs := fiber2.Get(s + v).Bytes()
			return errors.Join(errs...)
		}},
		{"github.com/gorilla/websocket", "Dialer.Dial", func(s, v string) error { return dialError(new(gorilla.Dialer).Dial(ws(s)+v, nil)) }},
		{"github.com/coder/websocket", "Dial", func(s, v string) error { return dialError(coder.Dial(t.Context(), ws(s)+v, nil)) }},
		{oauth2Path, "Endpoint.TokenURL", func(s, v string) error {
			return errorOf((&oauth2.Config{Endpoint: oauth2.Endpoint{TokenURL: s + v}}).Exchange(t.Context(), ""))
		}},
	}
}

func TestURLArgumentsAreSentAsWritten(t *testing.T) {
	const target = "/a%20b?q=a+b&r=%26&s"
	for _, c := range requesters(t) {
		if got := received(t, c, target).RequestURI; got != target || !sinks(c.pkg, c.name, shape.Request) {
			t.Errorf("%s.%s sends %q; want %q, and a row that says so", c.pkg, c.name, got, target)
		}
	}
}

func TestARawSpaceBreaksTheRequest(t *testing.T) {
	for _, c := range requesters(t) {
		server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			t.Errorf("%s.%s delivers %q", c.pkg, c.name, r.RequestURI)
		}))
		_ = c.send(server.URL, "/?q=a b")
		server.Close()
	}
}

// awkward arrives whole only if it is escaped exactly once.
const awkward = "a b&c+d/%41#e"

func TestParametersAreEscapedOnce(t *testing.T) {
	pair := func(v string) map[string]string { return map[string]string{"code": v} }
	config := func(s string) *oauth2.Config {
		return &oauth2.Config{Endpoint: oauth2.Endpoint{AuthURL: s, TokenURL: s, AuthStyle: oauth2.AuthStyleInParams}}
	}
	authorize := func(c *oauth2.Config, state string, options ...oauth2.AuthCodeOption) error {
		return errorOf(http.Head(c.AuthCodeURL(state, options...)))
	}
	for _, c := range []struct {
		key string
		call
	}{
		{"code", call{resty2Path, "Request.SetQueryParam", func(s, v string) error { return errorOf(resty2.New().R().SetQueryParam("code", v).Get(s)) }}},
		{"code", call{resty2Path, "Client.SetQueryParams", func(s, v string) error { return errorOf(resty2.New().SetQueryParams(pair(v)).R().Get(s)) }}},
		{"code", call{resty2Path, "Request.SetFormData", func(s, v string) error { return errorOf(resty2.New().R().SetFormData(pair(v)).Post(s)) }}},
		{"code", call{resty3Path, "Request.SetQueryParam", func(s, v string) error { return errorOf(resty3.New().R().SetQueryParam("code", v).Get(s)) }}},
		{"code", call{resty3Path, "Client.SetQueryParams", func(s, v string) error { return errorOf(resty3.New().SetQueryParams(pair(v)).R().Get(s)) }}},
		{"code", call{resty3Path, "Request.SetFormData", func(s, v string) error { return errorOf(resty3.New().R().SetFormData(pair(v)).Post(s)) }}},
		{"code", call{fasthttpPath, "Args.Set", func(s, v string) error {
			var args fasthttp.Args
			args.Set("code", v)
			return fetchError(fasthttp.Post(nil, s, &args))
		}}},
		{"code", call{oauth2Path, "Config.Exchange", func(s, v string) error { return errorOf(config(s).Exchange(t.Context(), v)) }}},
		{"password", call{oauth2Path, "Config.PasswordCredentialsToken", func(s, v string) error {
			return errorOf(config(s).PasswordCredentialsToken(t.Context(), "", v))
		}}},
		{"state", call{oauth2Path, "Config.AuthCodeURL", func(s, v string) error { return authorize(config(s), v) }}},
		{"hint", call{oauth2Path, "SetAuthURLParam", func(s, v string) error { return authorize(config(s), "", oauth2.SetAuthURLParam("hint", v)) }}},
		{"redirect_uri", call{oauth2Path, "Config.RedirectURL", func(s, v string) error {
			return authorize(&oauth2.Config{Endpoint: config(s).Endpoint, RedirectURL: v}, "")
		}}},
		{"scope", call{oauth2Path, "Config.Scopes", func(s, v string) error {
			return authorize(&oauth2.Config{Endpoint: config(s).Endpoint, Scopes: []string{v}}, "")
		}}},
		{"client_secret", call{oauth2Path, "Config.ClientSecret", func(s, v string) error {
			return errorOf((&oauth2.Config{Endpoint: config(s).Endpoint, ClientSecret: v}).Exchange(t.Context(), ""))
		}}},
	} {
		if got := received(t, c.call, awkward).Form.Get(c.key); got != awkward || !sinks(c.pkg, c.name, shape.Value) {
			t.Errorf("%s.%s delivers %q; want %q, and a row that says so", c.pkg, c.name, got, awkward)
		}
	}
}

func TestPathParameters(t *testing.T) {
	const value = "a/%41"
	arrives := map[shape.Sink]string{shape.Value: "/a/%41"}
	for _, c := range []struct {
		sink shape.Sink
		call
	}{
		{shape.Value, call{resty2Path, "Request.SetPathParam", func(s, v string) error { return errorOf(resty2.New().R().SetPathParam("v", v).Get(s + "/{v}")) }}},
		{shape.Value, call{resty3Path, "Request.SetPathParam", func(s, v string) error { return errorOf(resty3.New().R().SetPathParam("v", v).Get(s + "/{v}")) }}},
		{shape.Value, call{"github.com/gorilla/mux", "Route.URL", func(s, v string) error {
			u, err := mux.NewRouter().Path("/{v:.*}").URL("v", v)
			if err != nil {
				return err
			}
			return errorOf(http.Head(s + u.String()))
		}}},
	} {
		if got := received(t, c.call, value).URL.Path; got != arrives[c.sink] || !sinks(c.pkg, c.name, c.sink) {
			t.Errorf("%s.%s delivers %q; want %q, and a row that says so", c.pkg, c.name, got, arrives[c.sink])
		}
	}
}

func TestParsedQueriesKeepAHash(t *testing.T) {
	for _, c := range []call{
		{resty2Path, "Request.SetQueryString", func(s, v string) error { return errorOf(resty2.New().R().SetQueryString(v).Get(s)) }},
		{resty3Path, "Request.SetQueryString", func(s, v string) error { return errorOf(resty3.New().R().SetQueryString(v).Get(s)) }},
		{fasthttpPath, "Args.Parse", func(s, v string) error {
			var args fasthttp.Args
			args.Parse(v)
			return fetchError(fasthttp.Post(nil, s, &args))
		}},
	} {
		if got := received(t, c, "color=#a+b%41&n=1").Form.Get("color"); got != "#a bA" || !sinks(c.pkg, c.name, shape.Pairs) {
			t.Errorf("%s.%s delivers %q; want it read as a form, and a row that says so", c.pkg, c.name, got)
		}
	}
}

func TestFasthttpURI(t *testing.T) {
	var u fasthttp.URI
	u.SetPath("/a%20b?c")
	u.SetQueryString("q=a+b&r=%26")
	if got, want := string(u.RequestURI()), "/a%20b%3Fc?q=a+b&r=%26"; got != want {
		t.Errorf("RequestURI is %q, want %q", got, want)
	}
	if got, want := string(u.Path()), "/a b?c"; got != want {
		t.Errorf("Path is %q, want %q", got, want)
	}
}

func TestFasthttpQuotesAsQueryEscape(t *testing.T) {
	for b := range 256 {
		text := []byte{byte(b)}
		if got, want := string(fasthttp.AppendQuotedArg(nil, text)), url.QueryEscape(string(text)); got != want {
			t.Errorf("%q is quoted as %q, want %q", text, got, want)
		}
	}
}

func TestQuerystringKeepsValuesRaw(t *testing.T) {
	values, err := query.Values(struct {
		Q string `url:"q"`
	}{awkward})
	if err != nil || values.Encode() != "q="+url.QueryEscape(awkward) {
		t.Errorf("got %v, %v", values, err)
	}
}
