package difftest

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/difftest/gen"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// TestFixtures holds the fixes of some of the analyzer's fixtures to what can be checked without running them, in both styles.
// The analyzer's golden files are in the builder style; testdata/stdlib has those in the other.
func TestFixtures(t *testing.T) {
	for _, name := range []string{
		"afterfragment/earlyreturn", "afterfragment/trimmed", "doubleencode/selfassigned", "invalidurl/joinliteral", "lostquery/positions", "pathconcat/basenames",
		"queryconcat/formats", "queryconcat/separator", "queryseparator/optional", "userinfoconcat/pairs", "wrongescape/variable", "wrongunescape/copies",
	} {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile("../../testdata/src/" + name + ".go")
			check(t, err)
			_, body, _ := strings.Cut(string(text), "\n")
			source := "package subject\n" + body
			checkedFixes(t, source, "builder")
			got, golden := checkedFixes(t, source, "stdlib"), "testdata/stdlib/"+filepath.Base(name)+".golden"
			if *update {
				check(t, os.WriteFile(golden, []byte(got), 0o644))
			}
			want, err := os.ReadFile(golden)
			if check(t, err); got != string(want) {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

// checkedFixes returns a source with all its fixes in a style.
func checkedFixes(t *testing.T, source string, style string) string {
	t.Helper()
	trial := &trial{File: &gen.File{Source: source}, options: analyzer.Options{Style: style, UnsafeFixes: true}}
	var err error
	trial.findings, err = lint(source, trial.options)
	check(t, err)
	fixed, _ := trial.checkText(rand.New(rand.NewPCG(1, 0)))
	for _, b := range trial.breaches {
		t.Errorf("%s: point %s\n%s\n%s", style, b.point, b.detail, b.fixed)
	}
	return fixed
}
