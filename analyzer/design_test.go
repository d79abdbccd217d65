package analyzer_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A rule asks the model about a value and its place, and never takes a shape or a site apart.
func TestRulesDoNotKnowHowAStringWasBuilt(t *testing.T) {
	structure := regexp.MustCompile(`\bshape\.Kind\w*|\.(Parts|Pieces|Guarded|Inexact|Assign)\b`)
	files, err := filepath.Glob("*.go")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d files, error %v", len(files), err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if found := structure.Find(source); found != nil && !strings.HasSuffix(file, "_test.go") {
			t.Errorf("%s reads %s; give the question a name in internal/model", file, found)
		}
	}
}
