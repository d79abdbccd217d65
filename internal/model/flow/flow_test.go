package flow_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/urllint/urllint/internal/model/directive"
	"github.com/urllint/urllint/internal/model/flow"
	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/modeltest"
)

// requests returns the shapes of the URLs that the function F requests.
func requests(t *testing.T, code string) (urls []string) {
	t.Helper()
	pass := modeltest.Pass(t, "p.go", code)
	program := flow.Analyze(pass, directive.Scan(pass.Fset, pass.Files, pass.TypesInfo, nil), nil, flow.Surveyed)
	for _, use := range program.Uses {
		if use.Sink == shape.Request && use.Func.Name == "F" {
			urls = append(urls, spell(use.Shape))
		}
	}
	return urls
}

// spell writes constant text as it is, a value as what it holds, and a choice as (a|b).
func spell(s *shape.Shape) string {
	s = s.Bare()
	var parts []string
	for _, part := range s.Parts {
		parts = append(parts, spell(part))
	}
	switch p := s.Profile(); {
	case s.Kind == shape.KindText:
		return s.Text
	case s.Kind == shape.KindConcat:
		return strings.Join(parts, "")
	case s.Kind == shape.KindChoice:
		return "(" + strings.Join(parts, "|") + ")"
	case p.Is(shape.Escaped):
		return "<escaped>"
	case p.Is(shape.Unconstrained):
		return "<raw>"
	}
	return "<safe>"
}

func TestEveryWayOfBuildingGivesAShape(t *testing.T) {
	for body, want := range map[string]string{
		`http.Get("/?q=" + s)`: "/?q=<raw>",
		`http.Get(fmt.Sprintf("/%d?q=%s", n, url.QueryEscape(s)))`:          "/<safe>?q=<escaped>",
		`u := "/"; if n > 0 { u += "?q=" + s }; http.Get(u)`:                "(/|/?q=<raw>)",
		`var b strings.Builder; b.WriteString("/?q=" + s); get(b.String())`: "/api/?q=<raw>",
		`http.Get(strings.Replace("/users/{id}", "{id}", s, 1))`:            "/users/<raw>",
		`if _, err := strconv.Atoi(s); err == nil { get("/?q=" + s) }`:      "/api/?q=<safe>",
	} {
		got := requests(t, `func get(path string) { http.Get("/api" + path) }; func F(s string, n int) { `+body+` }`)
		if !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestEachCallRepeatsTheSummary(t *testing.T) {
	got := requests(t, `func find(q string) { http.Get("/?q=" + q) }; func F(s string) { find(s); find(url.QueryEscape(s)) }`)
	if want := []string{"/?q=<raw>", "/?q=<escaped>"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
