package analyzer_test

import (
	"fmt"
	"strings"
	"testing"
)

// plain is a fault that must be found whatever stands beside it.
const plain = "\nfunc Plain(q string) string { return \"/x?q=\" + q }\n"

func repeat(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, (i+1)%n)
	}
	return b.String()
}

// stresses are programs that grow with n, and the number of findings in each.
var stresses = []struct {
	name     string
	n        int
	source   func(n int) string
	findings func(n int) int
}{
	{"long concatenation", 2500, func(n int) string {
		return `func F(v string) string { return "/x?v=1"` + repeat(n, ` + "&k%[1]d=" + v`) + " }"
	}, one},
	{"conditional appends", 2000, func(n int) string {
		return "func F(v string, c int) string {\nu := \"/x?v=1\"\n" + repeat(n, "if c == %[1]d { u += \"&k%[1]d=\" + v }\n") + "return u }"
	}, each},
	{"appends that are all used", 2000, func(n int) string {
		return "func F(v int, get func(string)) {\nu := \"/x?v=1\"\n" + repeat(n, "u += fmt.Sprint(\"&k%[1]d=\", v)\nget(u)\n") + "}"
	}, none},
	{"doubling", 60, func(n int) string {
		return "func F(v string) string {\nu := \"&k=\" + v\n" + strings.Repeat("u += u\n", n) + "return u }"
	}, one},
	{"doubling helpers", 60, func(n int) string {
		return repeat(n, "func f%[1]d(s string) string { return g%[2]d(s) + g%[2]d(s) }\nvar g%[1]d = strings.ToLower\n") +
			"func d0(s string) string { return s + \"/\" }\n" + strings.ReplaceAll(repeat(n, "func d%[2]d(s string) string { return d%[1]d(s) + d%[1]d(s) }\n"), "func d0", "func Top")
	}, none},
	{"mutual recursion", 500, func(n int) string {
		return repeat(n, "func f%[1]d(s string, n int) string { if n > 0 { return f%[2]d(s+\"/a\", n-1) }; return s }\n") +
			`func F(v string) string { return "/x?v=" + f0(v, 1) }`
	}, one},
	{"fields in a ring", 500, func(n int) string {
		return "type T struct {\n" + repeat(n, "f%[1]d string\n") + "}\n" + repeat(n, "func (t *T) M%[1]d() { t.f%[1]d = t.f%[2]d + \"/a\" }\n") +
			"func (t *T) Set(v string) { t.f1 = v }\n" + `func (t *T) F() string { return "/x?v=" + t.f0 }`
	}, one},
	{"nested loops", 30, func(n int) string {
		return "func F(v string) string {\nu := \"/x?v=1\"\n" + strings.Repeat("for range 2 {\n", n) + "u += \"&k=\" + v\n" + strings.Repeat("}\n", n) + "return u }"
	}, one},
	{"file URIs in one function", 2000, func(n int) string {
		return "func F(uri string, c int) string {\n" + repeat(n, "if c == %[1]d { return strings.TrimPrefix(uri, \"file://\") }\n") + "return uri }"
	}, each},
	{"file URI through recursive helpers", 2000, func(n int) string {
		return repeat(n, "func f%[1]d(s string) string { return f%[2]d(s) + f%[2]d(s) }\n") + `func F(uri string) { f0(strings.TrimPrefix(uri, "file://")) }`
	}, none},
	{"long literal", 1 << 20, func(n int) string {
		return `func F(v string) string { return "/x?v=1` + strings.Repeat("&a=b+c%20d", n) + `&k=" + v }`
	}, one},
	{"long file", 33000, func(n int) string {
		return repeat(n, "func F%[1]d(v string) string {\nreturn \"/x?k%[1]d=\" + v\n}\n")
	}, each},
	{"long table", 20000, func(n int) string {
		return "var links = []string{\n" + repeat(n, "\"https://example.com/%[1]d?tel=+45%[2]d\",\n") + "}" //urllint:ignore literal-plus it is the fault under test
	}, each},
}

func none(int) int   { return 0 }
func one(int) int    { return 1 }
func each(n int) int { return n }

func stressSource(source string) string {
	return "package p\n\nimport (\n\"fmt\"\n\"strings\"\n)\n\nvar _, _ = fmt.Sprint, strings.ToLower\n\n" + source + plain
}

// TestStress checks the verdicts. BenchmarkStress has the times.
func TestStress(t *testing.T) {
	t.Parallel()
	for _, stress := range stresses {
		t.Run(stress.name, func(t *testing.T) {
			n := max(stress.n/10, min(stress.n, 500))
			findings := analyse(t, allRulesBut("hand-built-query"), check(t, stressSource(stress.source(n))))
			if want := stress.findings(n) + 1; len(findings) != want {
				t.Fatalf("%d findings, want %d", len(findings), want)
			}
			if last := findings[len(findings)-1]; !strings.Contains(last.Message, `parameter "q"`) || len(last.SuggestedFixes) != 1 {
				t.Errorf("the plain fault is reported as %q, with %d fixes", last.Message, len(last.SuggestedFixes))
			}
		})
	}
}

// BenchmarkStress runs each program at a tenth of its size and at all of it, which should take ten times as long.
func BenchmarkStress(b *testing.B) {
	for _, stress := range stresses {
		for _, n := range []int{stress.n / 10, stress.n} {
			b.Run(fmt.Sprint(stress.name, "/", n), func(b *testing.B) {
				pass := check(b, stressSource(stress.source(n)))
				b.ReportAllocs()
				for b.Loop() {
					analyse(b, allRulesBut("hand-built-query"), pass)
				}
			})
		}
	}
}
