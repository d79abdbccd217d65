package libraries

import (
	"net/http"
	"strings"
	"testing"

	"github.com/go-openapi/runtime"
	"github.com/go-openapi/runtime/client"

	"github.com/urllint/urllint/internal/model/shape"
)

// writerFunc is runtime.ClientRequestWriterFunc for a function that has no use for the registry of formats.
func writerFunc[F ~func(runtime.ClientRequest, R) error, R any](write func(runtime.ClientRequest) error) F {
	return func(r runtime.ClientRequest, _ R) error { return write(r) }
}

func TestOpenAPIEscapesParameters(t *testing.T) {
	for _, c := range []struct {
		name string
		set  func(r runtime.ClientRequest, text string) error
		read func(*http.Request) string
	}{
		{"SetPathParam", func(r runtime.ClientRequest, v string) error { return r.SetPathParam("q", v) },
			func(r *http.Request) string { return strings.TrimPrefix(r.URL.Path, "/") }},
		{"SetQueryParam", func(r runtime.ClientRequest, v string) error { return r.SetQueryParam("q", v) },
			func(r *http.Request) string { return r.URL.Query().Get("q") }},
		{"SetFormParam", func(r runtime.ClientRequest, v string) error { return r.SetFormParam("q", v) },
			func(r *http.Request) string { return r.PostForm.Get("q") }},
	} {
		submit := call{"github.com/go-openapi/runtime", "ClientRequest." + c.name, func(s, v string) error {
			return errorOf(client.New(strings.TrimPrefix(s, "http://"), "/", []string{"http"}).SubmitContext(t.Context(), &runtime.ClientOperation{
				Method: http.MethodPost, PathPattern: "/{q}", ConsumesMediaTypes: []string{runtime.URLencodedFormMime},
				Params: writerFunc[runtime.ClientRequestWriterFunc](func(r runtime.ClientRequest) error { return c.set(r, v) }),
				Reader: runtime.ClientResponseReaderFunc(func(runtime.ClientResponse, runtime.Consumer) (any, error) { return "", nil }),
			}))
		}}
		if got := c.read(received(t, submit, awkward)); got != awkward || !sinks(submit.pkg, submit.name, shape.Value) {
			t.Errorf("%s sends %q; want %q, and a row that says so", c.name, got, awkward)
		}
	}
}
