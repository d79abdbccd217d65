package known_test

import (
	"go/build"
	"go/types"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/urllint/urllint/internal/knowntest"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

func TestNoNameIsListedTwice(t *testing.T) {
	listed := map[string]bool{}
	for _, row := range known.Rows() {
		for name := range strings.FieldsSeq(row.Names) {
			name = row.Package + "." + name
			if listed[name] {
				t.Errorf("%s is listed twice", name)
			}
			listed[name] = true
		}
	}
}

// The rows of other libraries are checked in integration/libraries.
func TestRowsFitTheirMembers(t *testing.T) {
	rows := slices.DeleteFunc(known.Rows(), func(row known.Row) bool {
		return knowntest.IsLibrary(row) || row.Entry.Since != "" && !slices.Contains(build.Default.ReleaseTags, row.Entry.Since)
	})
	var paths []string
	for _, row := range rows {
		paths = append(paths, row.Package)
	}
	pkgs := knowntest.Load(t, paths...)
	for _, row := range rows {
		if err := knowntest.Check(row, pkgs); err != nil {
			t.Error(err)
		}
	}
}

func TestWrongRowsAreRefused(t *testing.T) {
	pkgs := knowntest.Load(t, "net/http")
	for _, row := range []known.Row{
		{Package: "net/htp", Names: "Get"},
		{Package: "net/http", Names: "Fetch"},
		{Package: "net/http", Names: "Client.Fetch"},
		{Package: "net/http", Names: "Redirect", Entry: known.Entry{Args: []known.Arg{{Index: 3, Sink: shape.Link}}}},
		{Package: "net/http", Names: "Get", Entry: known.Entry{Args: []known.Arg{{Index: 1, Sink: shape.Request}}}},
		{Package: "net/http", Names: "NotFound", Entry: known.Entry{Yields: &known.URL}},
	} {
		if knowntest.Check(row, pkgs) == nil {
			t.Errorf("%+v passes", row)
		}
	}
}

func TestEveryBuilderFunctionHasARow(t *testing.T) {
	for _, pkg := range knowntest.Load(t, known.BuilderPath, known.BuilderPath+"/idn") {
		for _, name := range pkg.Scope().Names() {
			for _, fn := range functionsOf(pkg.Scope().Lookup(name)) {
				if fn.Exported() && known.LibraryOf(fn.Pkg()).Lookup(fn, "") == nil {
					t.Errorf("%s has no row", fn.FullName())
				}
			}
		}
	}
}

// functionsOf returns an exported function itself, or the methods of an exported type.
func functionsOf(obj types.Object) []*types.Func {
	if fn, ok := obj.(*types.Func); ok {
		return []*types.Func{fn}
	}
	if named, ok := obj.Type().(*types.Named); ok && named.Obj() == obj && obj.Exported() {
		return slices.Collect(named.Methods())
	}
	return nil
}

func TestTimeLayoutHoldsThePlusOfAZone(t *testing.T) {
	dubai := time.Date(2024, 5, 6, 7, 8, 9, 0, time.FixedZone("+04", 4*3600))
	for _, layout := range []string{time.DateOnly, time.RFC3339, time.RFC1123, time.RFC1123Z, http.TimeFormat, "20060102MST"} {
		format := known.TimeLayout(layout)
		for _, c := range []struct {
			at      time.Time
			content shape.Content
		}{{dubai, known.Zoned}, {dubai.UTC(), known.UTC}} {
			text := c.at.Format(layout)
			if got := format.Apply(c.content).Bytes.Has('+'); got != strings.Contains(text, "+") {
				t.Errorf("layout %q writes %q, but the table's '+' is %v", layout, text, got)
			}
		}
	}
}

func TestUnversioned(t *testing.T) {
	for path, want := range map[string]string{
		"github.com/go-chi/chi/v5":              "github.com/go-chi/chi",
		"github.com/gofiber/fiber/v3/client":    "github.com/gofiber/fiber/client",
		"resty.dev/v3":                          "resty.dev",
		"github.com/valyala/fasthttp":           "github.com/valyala/fasthttp",
		"vendor/golang.org/x/text/language":     "golang.org/x/text/language",
		"example.com/multivendor/log":           "example.com/multivendor/log",
		"example.com/v2x/y":                     "example.com/v2x/y",
		"example.com/app/vendor/github.com/a/b": "github.com/a/b",
	} {
		if got := known.Unversioned(path); got != want {
			t.Errorf("Unversioned(%q) = %q, want %q", path, got, want)
		}
	}
}
