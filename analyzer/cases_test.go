package analyzer_test

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/analyzer"
)

// optIn are the cases that only an opt-in rule finds.
var optIn = []string{
	"api-key-in-query", "builder-document-id",
	"resolve-drops-base-path",
}

// TestReportedBugs runs on programs that each re-create a bug which Go projects have reported.
// The function with the BUG comment must have a finding, and its twin, whose name ends in Fixed, none.
func TestReportedBugs(t *testing.T) {
	t.Parallel()
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: root(t)}, "./testdata/cases/...")
	if err != nil || len(pkgs) == 0 {
		t.Fatalf("loaded %d cases: %v", len(pkgs), err)
	}
	for name, options := range map[string]analyzer.Options{"default": {}, "all": allRulesBut("hand-built-query")} {
		graph, err := checker.Analyze([]*analysis.Analyzer{reporter(t, options)}, pkgs, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, action := range graph.Roots {
			file, id := action.Package.Syntax[0], path.Base(action.Package.PkgPath)
			var reported []string
			for _, diagnostic := range action.Diagnostics {
				switch {
				case strings.Contains(diagnostic.Message, "_fixed.html:"):
					reported = append(reported, "Fixed")
				case strings.Contains(diagnostic.Message, ".html:"): // a template file counts for the function that runs it
					reported = append(reported, functionAt(file, bugMark(file)))
				default:
					reported = append(reported, functionAt(file, diagnostic.Pos))
				}
			}
			if !slices.Contains(reported, functionAt(file, bugMark(file))) && (name == "all" || !slices.Contains(optIn, id)) {
				t.Errorf("%s rules miss %s", name, id)
			}
			if name == "default" && slices.ContainsFunc(reported, func(fn string) bool { return strings.HasSuffix(fn, "Fixed") }) {
				t.Errorf("default rules report the correct twin of %s", id)
			}
		}
	}
}

func bugMark(file *ast.File) token.Pos {
	i := slices.IndexFunc(file.Comments, func(group *ast.CommentGroup) bool { return strings.HasPrefix(group.Text(), "BUG") })
	return file.Comments[i].Pos()
}

func functionAt(file *ast.File, pos token.Pos) string {
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Pos() <= pos && pos < fn.End() {
			return fn.Name.Name
		}
	}
	return ""
}
