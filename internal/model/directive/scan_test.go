package directive

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"
)

// scan returns what the directives in some declarations say, and their errors.
func scan(t *testing.T, source string) string {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", "package p\n"+source, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}, Implicits: map[ast.Node]types.Object{}}
	if _, err := new(types.Config).Check("p", fset, []*ast.File{file}, info); err != nil {
		t.Fatal(err)
	}
	set := Scan(fset, []*ast.File{file}, info, nil)
	var said []string
	for object, part := range set.Escaped {
		said = append(said, object.Name()+" is "+part)
	}
	for object, input := range set.Takes {
		said = append(said, fmt.Sprint(object.Name(), " takes ", input))
	}
	for range set.Problems {
		said = append(said, "error")
	}
	slices.Sort(said)
	return strings.Join(said, ", ")
}

func TestWhatADirectiveStandsOn(t *testing.T) {
	for source, want := range map[string]string{
		"type I interface {\n//urllint:escaped query\nQuote(s string) string\n}":   "Quote is query",
		"type I interface{ Quote(s string) string } //urllint:escaped query":       "Quote is query",
		"func f(s string) string {\nv := s //urllint:escaped path\nreturn v\n}":    "v is path",
		"func f(s string) {\ns = s //urllint:escaped path\n}":                      "error",
		"//urllint:takes a url\n//urllint:takes b form\nfunc f(a, b string) {}":    "a takes url, b takes form",
		"type T int\n//urllint:takes a raw\nfunc (T) f(\na string,\n) {}":          "a takes raw",
		"type I interface {\n//urllint:takes b form\nPost(a, b string)\n}":         "b takes form",
		"type I interface {\nGet(a string) //urllint:takes url\n}":                 "a takes url",
		"type F func(a string /*urllint:takes url*/, b string)":                    "a takes url",
		"type F func(int, string /*urllint:takes raw*/)":                           " takes raw",
		"func f(a, b /*urllint:takes form*/, c string) {}":                         "b takes form",
		"func f(\na int,\nb, c string, //urllint:takes raw\n) {}":                  "b takes raw, c takes raw",
		"//urllint:takes url\nfunc f(a string, b string) {}":                       "error",
		"//urllint:takes c url\nfunc f(a string) (c string) { return }":            "error",
		"type T struct {\nA string //urllint:takes url\n}":                         "error",
		"type T struct {\nDo func(a, b string) //urllint:takes b url\n}":           "b takes url",
		"func f() {\ng := func(a /*urllint:escaped query*/ string) {}\ng(\"\")\n}": "a is query",
	} {
		if got := scan(t, source); got != want {
			t.Errorf("%s\ngives %q, want %q", source, got, want)
		}
	}
}
