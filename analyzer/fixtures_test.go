package analyzer_test

import (
	"cmp"
	"flag"
	"fmt"
	"go/format"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/model/flow"
)

var update = flag.Bool("update", false, "rewrite the golden files and the rule reference")

// root is the module's folder. Fixtures are packages of the module, so they get the real encodingrules.
func root(t *testing.T) string {
	t.Helper()
	dir, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// reporter returns an analyzer that repeats urllint's findings, so that fixtures need not spell out its facts.
func reporter(t *testing.T, options analyzer.Options) *analysis.Analyzer {
	t.Helper()
	options.SkipDependencies, options.UnsafeFixes = true, true
	inner, err := analyzer.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return &analysis.Analyzer{
		Name: "reporter", Doc: "repeat the findings", Requires: []*analysis.Analyzer{inner},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, finding := range pass.ResultOf[inner].(*analyzer.Result).Findings {
				pass.Report(finding.Diagnostic)
			}
			return nil, nil
		},
	}
}

func folderOf(rule analyzer.Rule) string { return strings.ReplaceAll(rule.ID, "-", "") }

func TestDefaultRules(t *testing.T) {
	t.Parallel()
	folders := []string{"control", "directives", "helpers/...", "imports", "templates"}
	for _, rule := range analyzer.Rules() {
		if rule.Default {
			folders = append(folders, folderOf(rule))
		}
	}
	runFixtures(t, analyzer.Options{}, folders...)
}

func TestOptInRules(t *testing.T) {
	t.Parallel()
	for _, rule := range analyzer.Rules() {
		if !rule.Default {
			t.Run(rule.ID, func(t *testing.T) { runFixtures(t, analyzer.Options{Enable: []string{rule.ID}}, folderOf(rule)) })
		}
	}
}

// The survey only saves time: running all the code gives the same findings.
func TestSurveyHidesNothing(t *testing.T) {
	t.Parallel()
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: root(t), Tests: true}, "./testdata/src/...", "./testdata/cases/...")
	if err != nil {
		t.Fatal(err)
	}
	findings := func(extent flow.Extent) (list []string) {
		a := analyzer.NewWithExtent(analyzer.Options{Enable: []string{"all"}, SkipDependencies: true}, extent)
		graph, err := checker.Analyze([]*analysis.Analyzer{a}, pkgs, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, action := range graph.Roots {
			for _, d := range action.Diagnostics {
				list = append(list, fmt.Sprintf("%s: %s", action.Package.Fset.Position(d.Pos), d.Message))
			}
		}
		return list
	}
	got, want := findings(flow.Surveyed), findings(flow.Exhaustive)
	if len(want) == 0 {
		t.Fatal("no findings")
	}
	for _, finding := range slices.Concat(got, want) {
		if slices.Contains(got, finding) != slices.Contains(want, finding) {
			t.Errorf("with the survey: %t: %s", slices.Contains(got, finding), finding)
		}
	}
}

func runFixtures(t *testing.T, options analyzer.Options, folders ...string) {
	t.Helper()
	var patterns []string
	for _, folder := range folders {
		patterns = append(patterns, "./testdata/src/"+folder)
	}
	if !*update {
		analysistest.RunWithSuggestedFixes(t, root(t), reporter(t, options), patterns...)
		return
	}
	for _, result := range analysistest.Run(t, root(t), reporter(t, options), patterns...) {
		for name, src := range fixed(t, result.Action.Package.Fset, result.Action.Diagnostics, os.ReadFile) {
			if err := os.WriteFile(name+".golden", src, 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// fixed returns the files that the diagnostics' fixes change, with all of them applied.
func fixed(t *testing.T, fset *token.FileSet, diagnostics []analysis.Diagnostic, read func(string) ([]byte, error)) map[string][]byte {
	t.Helper()
	type edit struct {
		start, end int
		text       string
	}
	edits := map[string][]edit{}
	for _, diagnostic := range diagnostics {
		for _, fix := range diagnostic.SuggestedFixes {
			for _, e := range fix.TextEdits {
				file := fset.File(e.Pos)
				edits[file.Name()] = append(edits[file.Name()], edit{file.Offset(e.Pos), file.Offset(e.End), string(e.NewText)})
			}
		}
	}
	files := map[string][]byte{}
	for name, list := range edits {
		src, err := read(name)
		if err != nil {
			t.Fatal(err)
		}
		slices.SortFunc(list, func(a, b edit) int { return cmp.Or(b.start-a.start, b.end-a.end) })
		for _, e := range slices.Compact(list) {
			src = slices.Concat(src[:e.start], []byte(e.text), src[e.end:])
		}
		if files[name], err = format.Source(src); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, src)
		}
	}
	return files
}
