package analyzer_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/urllint/urllint/analyzer"
)

var mutations = flag.Int("mutations", 500, "the number of broken programs in TestHalfTypedCode")

// survive checks that a source, however broken, neither makes the analyzer fail nor gets an edit outside the file.
func survive(t *testing.T, source string) {
	t.Helper()
	pass := check(t, source)
	for _, style := range []string{"builder", "stdlib"} {
		a, _ := analyzer.New(analyzer.Options{Enable: []string{"all"}, Style: style, UnsafeFixes: true, Dossiers: true})
		result, err := a.Run(pass)
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		for _, finding := range result.(*analyzer.Result).Findings {
			for _, fix := range finding.SuggestedFixes {
				for _, edit := range fix.TextEdits {
					if edit.Pos > edit.End || pass.Fset.File(edit.End) == nil {
						t.Fatalf("%s: edit %v\n%s", finding.Message, edit, source)
					}
				}
			}
		}
	}
}

// snippets returns the declarations of the fixtures.
func snippets(tb testing.TB) (declarations []string) {
	tb.Helper()
	fixtures, _ := filepath.Glob("../testdata/src/*/*.go")
	for _, name := range fixtures {
		declarations = append(declarations, strings.Split(read(tb, name), "\n\nfunc ")[1:]...)
	}
	for i := range declarations {
		declarations[i] = "func " + declarations[i]
	}
	return declarations
}

var tokens = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|\w+|\s+|.`)

// TestHalfTypedCode drops, doubles and swaps tokens, as happens in an editor between two keystrokes.
func TestHalfTypedCode(t *testing.T) {
	t.Parallel()
	random, declarations := rand.New(rand.NewPCG(1, 2)), snippets(t)
	for range *mutations {
		list := tokens.FindAllString(declarations[random.IntN(len(declarations))], -1)
		for range 1 + random.IntN(2) {
			i, j := random.IntN(len(list)), random.IntN(len(list))
			switch random.IntN(4) {
			case 0:
				clear(list[i:min(i+1+random.IntN(4), len(list))])
			case 1:
				list[i] = list[j]
			case 2:
				list[i] += []string{", ", "...", "()", "[0]", ".", "+"}[random.IntN(6)]
			default:
				list[i], list[j] = list[j], list[i]
			}
		}
		survive(t, program(strings.Join(list, "")))
	}
}

func FuzzAnalyzer(f *testing.F) {
	for _, rule := range analyzer.Rules() {
		f.Add(program(rule.Bad))
	}
	f.Add(program(`func F() { _ = "`))
	f.Add(program("func F(base, v string) string {return fmt.Sprintf(\"%s?k=%s\", base, v x \"\"\n}"))
	f.Fuzz(survive)
}
