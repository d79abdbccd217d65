package template

import (
	"go/ast"
	"go/types"
	"html/template"
	"strings"
	"testing"
	"text/template/parse"

	"github.com/urllint/urllint/internal/model/shape"
)

func contextAfter(text string) (c context) {
	for n := 0; text != ""; text = text[n:] {
		c, n, _ = c.step(text)
	}
	return c.atAction()
}

// The contexts are held against what html/template really does to a value there.
func TestContextsAgreeWithHTMLTemplate(t *testing.T) {
	const value = "(a#b)"
	befores := []string{"", "<p>a < b", "<!-- <i x=' -->", `<script>s = "<i x='"</script>`, "<textarea><i x='</TEXTAREA>", `<i x="a>b" y=z>`}
	attrs := strings.Fields("href HREF src action formaction poster cite data-href xlink:href xmlns:x data-url avatar-src title value hx-get data-id")
	starts := []string{"", " ", "/a/", "/a?q=", "#", "/a&q=", "/a&#43;", "/a&amp;q=", "mailto:a?subject="}
	for _, before := range befores {
		for _, attr := range attrs {
			for _, quote := range []string{`"`, "'", ""} {
				for _, start := range starts {
					if quote == "" && strings.ContainsAny(start, " =") {
						continue
					}
					prefix := before + "<a id=x " + attr + " = " + quote + start
					var page strings.Builder
					if err := template.Must(template.New("").Parse(prefix+"{{.}}"+quote+">")).Execute(&page, value); err != nil {
						t.Fatal(err)
					}
					want, c := value, contextAfter(prefix)
					if c.escapesAsURL() {
						if want = "%28a#b%29"; c.urlPart == afterQuery {
							want = "%28a%23b%29"
						}
					}
					if !strings.HasSuffix(page.String(), want+quote+">") {
						t.Errorf("%s: want %s at the end", &page, want)
					}
				}
			}
		}
	}
}

// FuzzReduce checks that any template can be reduced, and that each action is found where it is written.
func FuzzReduce(f *testing.F) {
	for _, seed := range []string{
		`<a href="/x/{{ .A.B.C }}?q={{- $.D.E | f "}}" ( g  .H ).I.J -}}">`,
		"{{range $i, $e := .L}}<a href={{if $i}}/a{{else}}'{{end}}{{printf `%s?%[1]s` ($e.X)}}{{break}}{{end}}",
		`{{define "a"}}{{template "a" dict "k" .}}{{end}}<a href="{{template "a" index . "k" 1}}&#63;{{with $x := 1}}{{$x = or . nil}}{{end}}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		source := fileSource("page.html", text, noCode)
		if problem := source.parse([2]string{}); problem != nil {
			_ = problem.Span.String()
			return
		}
		for _, tree := range source.trees {
			inspect(tree.Root, true, func(node parse.Node, _ bool) {
				switch node.(type) {
				case *parse.FieldNode, *parse.VariableNode, *parse.IdentifierNode, *parse.StringNode:
					if got := source.spanOf(node).String(); got != node.String() {
						t.Errorf("%s is found at %q", node, got)
					}
				}
			})
		}
		set := &Set{code: newCode(nil, nil), families: []*family{{engine: HTML, sources: []*Source{source}}}}
		for _, use := range set.Reduce(noProgram{}) {
			use.Shape.Profile()
		}
		source.Comments()
	})
}

var noCode = ast.NewIdent("loader")

// noProgram is the code of a package that shows no data, so that only types are asked about.
type noProgram struct{ Program }

func (noProgram) OfType(types.Type) *shape.Shape { return shape.Anything }
