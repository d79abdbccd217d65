package analyzer_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/modeltest"
)

// chain returns n helpers, each made of step and calling the one before, with the callers first.
func chain(n int, step string) string {
	var b strings.Builder
	for i := n; i > 0; i-- {
		b.WriteString(strings.NewReplacer("THIS", fmt.Sprint("h", i), "PREV", fmt.Sprint("h", i-1)).Replace(step) + "\n")
	}
	return b.String()
}

func TestLongChainsKeepTheVerdict(t *testing.T) {
	verdicts := map[string]verdict{}
	for n, body := range map[int]string{10000: "PREV(s)", 1000: "strings.TrimSpace(PREV(s))", 200: "PREV(s) + PREV(s)"} {
		verdicts[body] = verdict{`query-concat: h\d+\(raw\)`, fmt.Sprintf(`
			func Raw(raw string)   { http.Get("https://h/?q=" + h%[1]d(raw)) }
			func Escaped(s string) { http.Get("https://h/?q=" + h%[1]d(url.QueryEscape(s))) }
			func h0(s string) string { return s }
			`, n) + chain(n, "func THIS(s string) string { return "+body+" }")}
	}
	checkVerdicts(t, verdicts)
}

// Each helper calls the one before twice, so inlining them all would take exponential room.
func TestMemoryIsLinearInChainsOfHelpers(t *testing.T) {
	const maxPerHelper = 200 << 10
	for _, body := range []string{`return PREV(s) + PREV(s)`, `PREV(s); return PREV(s)`, `PREV(s + "a"); return PREV(s + "b")`} {
		perHelper := func(n int) uint64 {
			pass := modeltest.Pass(t, "p.go", `func h0(s string) string { http.Get("https://h/?q=" + s); return s }`+
				fmt.Sprintf("\nfunc F(s string) { h%d(s) }\n", n)+chain(n, "func THIS(s string) string { "+body+" }"))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			if findings := analyse(t, analyzer.Options{}, pass); len(findings) != 1 {
				t.Errorf("%s: %d findings in %d helpers, want 1", body, len(findings), n)
			}
			runtime.ReadMemStats(&after)
			return (after.TotalAlloc - before.TotalAlloc) / uint64(n)
		}
		small, large := perHelper(300), perHelper(3000)
		t.Logf("%s: %d and %d bytes for each helper", body, small, large)
		if large > 2*small || large > maxPerHelper {
			t.Errorf("%s: each of 300 helpers takes %d bytes, and each of 3,000 takes %d", body, small, large)
		}
	}
}
