package analyzer_test

import (
	"strings"
	"testing"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/modeltest"
)

// A raw segment is an error only on firm evidence, and its fix says what it assumes about '/' unless the code shows that.
func TestSegmentsAreRankedByTheirEvidence(t *testing.T) {
	const escapes = `func Get(%s string) { http.Get("https://h/things/" + url.PathEscape(%s)) }; `
	for _, test := range []struct {
		name, others string
		severity     analyzer.Severity
		assumes      string
	}{
		{"branch", "", analyzer.Error, "a '/' in branch separates segments"},
		{"label", "", analyzer.Error, "a '/' in label is data"},
		{"tag", "", analyzer.Warning, "a '/' in tag separates segments"},
		{"tag", escapes, analyzer.Error, "a '/' in tag separates segments"},
		{"objectName", escapes, analyzer.Error, "a '/' in objectName is data"},
		{"thing", escapes, analyzer.Error, ""},
		{"thingID", escapes, analyzer.Warning, ""},
	} {
		code := strings.ReplaceAll(test.others+`func put(%s string) { http.Get("https://h/things/" + %s) }; func F() { put(os.Args[1]) }`, "%s", test.name)
		a, err := analyzer.New(analyzer.Options{})
		if err != nil {
			t.Fatal(err)
		}
		result, err := a.Run(modeltest.Pass(t, "p.go", code))
		if err != nil {
			t.Fatal(err)
		}
		findings := result.(*analyzer.Result).Findings
		if len(findings) != 1 {
			t.Fatalf("%s: got %d findings", code, len(findings))
		}
		if f := findings[0]; f.Severity != test.severity || f.Assumes != test.assumes {
			t.Errorf("%s: got %s that assumes %q, want %s and %q", code, f.Severity, f.Assumes, test.severity, test.assumes)
		}
	}
}
