package parts

import (
	"go/ast"
	"net/url"
	"strings"
	"testing"

	"github.com/urllint/urllint/internal/model/shape"
)

// spotBetween returns the spot of an unknown value between two texts, or nil.
func spotBetween(before, after string, sink shape.Sink) *Spot {
	fn := &shape.Func{}
	value := shape.Named(shape.Anything, &shape.Operand{Expr: ast.NewIdent("v"), Name: "v", Site: &shape.Site{Func: fn}})
	text := func(s string) *shape.Shape { return shape.Text(s, &shape.Literal{Lit: &ast.BasicLit{}}) }
	layout := Walk([]shape.Use{{Shape: shape.Concat(text(before), value, text(after)), Sink: sink, Func: fn}}, nil)
	if len(layout.Spots) == 0 {
		return nil
	}
	return layout.Spots[0]
}

func TestPlaces(t *testing.T) {
	for text, want := range map[string]Part{
		"§/x":                     Base,
		"https://§/x":             Host,
		"https://u:§@h/x":         Userinfo,
		"https://h/a/§?q=1":       Path,
		"/x?§=1":                  Key,
		"/x?a=1&b=§":              Value,
		"/x?§":                    WholeQuery,
		"https://h/x#§":           Fragment,
		"§:pass@tcp(h)/db":        Login,
		`see <a href="/x?q=§">`:   Value,
		"a; filename*=UTF-8''§":   Filename,
		"https://h/x?q=1 and §/y": Base,
	} {
		before, after, _ := strings.Cut(text, "§")
		if spot := spotBetween(before, after, shape.Elsewhere); spot == nil || spot.Part != want {
			t.Errorf("%s: got %+v, want part %d", text, spot, want)
		}
	}
}

// FuzzPlaces holds the state machine against net/url: a value that it finds in a query value is one for the machine too.
func FuzzPlaces(f *testing.F) {
	f.Add("/a?b=1&c=", "&d#e")
	f.Add("/a#b?c=", "")
	f.Add("?a=b/c?d=", " x")
	f.Fuzz(func(t *testing.T, before, after string) {
		spotBetween(before, after, shape.Elsewhere)
		const mark = "VALUE"
		before = "https://example.com/" + before
		spot := spotBetween(before, after, shape.Request)
		u, err := url.Parse(before + mark + after)
		if err != nil || strings.Contains(before+after, mark[:1]) || strings.Count(before, "?") > 1 {
			return // a second '?' is taken for the separator that it was meant to be
		}
		for pair := range strings.SplitSeq(u.RawQuery, "&") {
			if _, value, _ := strings.Cut(pair, "="); strings.Contains(value, mark) && (spot == nil || spot.Part != Value) {
				t.Errorf("%q + value + %q: got %+v, want a query value", before, after, spot)
			}
		}
	})
}
