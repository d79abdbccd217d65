package analyzer_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/analyzer"
)

//urllint:ignore literal-plus the source of a faulty program
const faulty = `func Value(v string) string   { return "https://example.com/search?q=" + v }
func Plus() string            { return "https://example.com/call?tel=+4512345678&q=red+shoes" }
func Section(v string) string { return "https://example.com/page#section" + "?q=" + v }
func Pairs(v string) string   { return "https://example.com/page?a=1#frag" + "?q=" + v }
func Segment(v string) string { return "https://example.com/tags/" + url.QueryEscape(v) }
func Query(v string) string   { return "https://example.com/search?q=" + url.PathEscape(v) }

func main() {
	v := os.Args[1]
	for _, link := range []string{Value(v), Plus(), Section(v), Pairs(v), Segment(v), Query(v)} {
		u, _ := url.Parse(link)
		fmt.Println(u.Path, u.Query(), u.Fragment)
	}
	fmt.Println(Plus())
}`

const received = `/search map[q:[rød & sort]] 
/call map[q:[red shoes] tel:[+4512345678]] 
/page map[q:[rød & sort]] section
/page map[a:[1] q:[rød & sort]] frag
/tags/rød & sort map[] 
/search map[q:[rød & sort]] 
https://example.com/call?tel=%2B4512345678&q=red+shoes
`

// applied returns a source with all its fixes.
func applied(t *testing.T, options analyzer.Options, source string) string {
	t.Helper()
	pass := check(t, source)
	var diagnostics []analysis.Diagnostic
	for _, finding := range analyse(t, options, pass) {
		diagnostics = append(diagnostics, finding.Diagnostic)
	}
	return string(fixed(t, pass.Fset, diagnostics, pass.ReadFile)["p.go"])
}

func TestFixedCodeRuns(t *testing.T) {
	t.Parallel()
	for _, style := range []string{"builder", "stdlib"} {
		t.Run(style, func(t *testing.T) {
			name := filepath.Join(t.TempDir(), "main.go")
			if err := os.WriteFile(name, []byte(applied(t, analyzer.Options{Style: style}, program(faulty))), 0o644); err != nil {
				t.Fatal(err)
			}
			out, err := exec.Command("go", "run", name, "rød & sort").CombinedOutput()
			if err != nil || string(out) != received {
				t.Errorf("got %v\n%s\nwant\n%s", err, out, received)
			}
		})
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	//urllint:ignore literal-plus the source of a faulty program
	source := program(faulty + "\nfunc Raw(v string) string { return `see\nhttps://example.com/?tel=+4512345678&q=` + v }")
	want := applied(t, analyzer.Options{}, source)
	for name, variant := range map[string]string{
		"CRLF":         strings.ReplaceAll(source, "\n", "\r\n"),
		"BOM":          "\ufeff" + source,
		"not gofmt-ed": strings.NewReplacer("\t", "   ", " + ", "+", ":= ", ":=").Replace(source),
		"line comment": strings.Replace(source, "func Value", "//line other.y:900\nfunc Value", 1),
	} {
		got := applied(t, analyzer.Options{}, variant)
		if got = strings.NewReplacer("//line other.y:900\n", "", "\ufeff", "").Replace(got); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestTypeErrorsHideNothing(t *testing.T) {
	t.Parallel()
	pass := check(t, program(`func Broken(v Missing) string { return "/x?a=" + v.Field + missing(v) + fmt.Sprintf("&b=%s") }`+plain))
	findings := analyse(t, analyzer.Options{}, pass)
	if len(pass.TypeErrors) == 0 || len(findings) != 1 || !strings.Contains(findings[0].Message, `"q"`) {
		t.Errorf("with the errors %v, got %v", pass.TypeErrors, findings)
	}
}

func TestStdlibDoesNotGuessASeparator(t *testing.T) {
	t.Parallel()
	pass := check(t, program(`func F(api string) { http.Get(api + "/repos/all&page=2") }`))
	if findings := analyse(t, analyzer.Options{Style: "stdlib"}, pass); len(findings) != 1 || findings[0].SuggestedFixes != nil {
		t.Errorf("got %v, want one finding without a fix", findings)
	}
}

func TestSettings(t *testing.T) {
	t.Parallel()
	pass := check(t, program(`func F(b time.Time, id string) string { return "https://example.com/" + id + "?at=" + b.Format(time.RFC3339) }`))
	for _, test := range []struct {
		options analyzer.Options
		want    string
	}{
		{analyzer.Options{}, "literal-plus"},
		{analyzer.Options{Disable: []string{"literal-plus"}}, "query-concat"},
		{analyzer.Options{Disable: []string{"all"}}, ""},
		{analyzer.Options{Disable: []string{"all"}, Enable: []string{"unescaped-path"}}, "unescaped-path"},
		{analyzer.Options{Disable: []string{"literal-plus", "query-concat"}, Enable: []string{"all"}}, "unescaped-path"},
	} {
		var got string
		for _, finding := range analyse(t, test.options, pass) {
			got += finding.Category
		}
		if got != test.want {
			t.Errorf("%+v: got %q, want %q", test.options, got, test.want)
		}
	}
	for want, options := range map[string]analyzer.Options{`"query"`: {Enable: []string{"query"}}, `"fancy"`: {Style: "fancy"}} {
		if _, err := analyzer.New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want an error that names %s", options, err, want)
		}
	}
}
