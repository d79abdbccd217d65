package analyzer_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// reporting lists the files that run the rules and turn faults into findings. They hold nodes, to place and group the faults.
var reporting = []string{"analyzer.go", "checker.go", "claims.go", "fault.go", "findings.go", "generated.go", "templates.go"}

// A rule asks the model about a value and its place. It never takes a shape, a site or a node apart.
func TestRulesDoNotInspectSyntax(t *testing.T) {
	var (
		structure = regexp.MustCompile(`\bshape\.Kind\w*|\.(Parts|Pieces|Guarded|Inexact|Assign)\b`)
		syntax    = regexp.MustCompile(`"go/(ast|types)"|"golang.org/x/tools/go/(ast|types)/\w+"|\.(TypesInfo|Fun|Args|Lhs|Rhs|Sel|Refs\.Parent|Refs\.Of)\b`)
		rule      = regexp.MustCompile(`\bRule\{|\b(value|text|use|expr)Fault\(\w+, (\w+, )?fixes\.`)
	)
	files, err := filepath.Glob("*.go")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d files, error %v", len(files), err)
	}
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if found := structure.Find(source); found != nil {
			t.Errorf("%s reads %s; give the question a name in internal/model", file, found)
		}
		if !slices.Contains(reporting, file) {
			if found := syntax.Find(source); found != nil {
				t.Errorf("%s uses %s; give the question a name in internal/model", file, found)
			}
		} else if found := rule.Find(source); found != nil {
			t.Errorf("%s may use syntax, so it must hold no rule, but it has %s", file, found)
		}
	}
}
