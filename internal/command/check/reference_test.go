package check

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/testtree"
)

// TestSameFindingsAsSinglechecker holds the command's findings and fixes against
// those of singlechecker's engine, which loads everything from source. With
// URLLINT_REFERENCE=DIR it does so for any module.
func TestSameFindingsAsSinglechecker(t *testing.T) {
	dir := os.Getenv("URLLINT_REFERENCE")
	if dir == "" {
		archive, err := os.ReadFile(filepath.Join("testdata", "flows.txtar"))
		if err != nil {
			t.Fatal(err)
		}
		dir = testtree.New(t, string(archive))
	}
	a, err := analyzer.New(analyzer.Options{Enable: []string{"all"}, UnsafeFixes: true})
	if err != nil {
		t.Fatal(err)
	}

	pkgs, err := packages.Load(&packages.Config{Context: t.Context(), Dir: dir, Mode: packages.LoadAllSyntax | packages.NeedModule, Tests: true}, "./...")
	if err != nil || packages.PrintErrors(pkgs) > 0 {
		t.Fatalf("the module does not load: %v", err)
	}
	graph, err := checker.Analyze([]*analysis.Analyzer{a}, pkgs, nil)
	if err != nil {
		t.Fatal(err)
	}
	fixes := map[string]string{} // by finding
	for _, action := range graph.Roots {
		if action.Err != nil {
			t.Fatal(action.Err)
		}
		fset := action.Package.Fset
		for _, d := range action.Diagnostics {
			var fix strings.Builder
			for _, suggested := range d.SuggestedFixes {
				for _, edit := range suggested.TextEdits {
					fmt.Fprintln(&fix, fset.Position(edit.Pos).Offset, fset.Position(max(edit.Pos, edit.End)).Offset, string(edit.NewText))
				}
			}
			fixes[fmt.Sprint(fset.Position(d.Pos), ": ", d.Message)] = fix.String()
		}
	}
	if len(fixes) == 0 {
		t.Fatal("there are no findings to compare")
	}
	t.Logf("%d findings", len(fixes))

	t.Setenv("URLLINT_CACHE", t.TempDir())
	for _, state := range []string{"empty cache", "full cache"} {
		result, err := newChecker(t, dir, a).Check(t.Context(), []string{"./..."})
		if err != nil || len(result.Errors) > 0 {
			t.Fatalf("%s: %v %v", state, err, result)
		}
		missing := maps.Clone(fixes)
		for _, f := range result.Findings {
			name := fmt.Sprint(f.From, ": ", f.Message)
			if want, ok := missing[name]; !ok {
				t.Errorf("%s: extra %s", state, name)
			} else if got := describeFix(f.Fix); got != want && f.Withheld == "" {
				t.Errorf("%s: %s\nhas the fix %swant %s", state, name, got, want)
			}
			delete(missing, name)
		}
		for _, name := range slices.Sorted(maps.Keys(missing)) {
			t.Errorf("%s: missing %s", state, name)
		}
	}
}

func describeFix(fix *finding.Fix) string {
	var b strings.Builder
	if fix != nil {
		for _, edit := range fix.Edits {
			fmt.Fprintln(&b, edit.Start, edit.End, edit.New)
		}
	}
	return b.String()
}
