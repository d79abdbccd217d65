package integration

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// settings are the analyzer's settings in one run, and what it must then find in the fixture.
type settings struct {
	name                           string
	enable, disable, style, follow string
	unsafeFixes                    bool
	want                           []string // file:line and rule
}

var defaults = settings{
	name: "default",
	want: []string{
		"api/account.go:9 literal-plus",  // by a fact; another fact keeps line 13 silent
		"api/account.go:17 literal-plus", // by a fact from a module that is replaced by a folder
		"api/api_test.go:9 query-concat",
		"api/labels.go:5 query-concat",
		"api/links.go:10 query-concat",
		"api/links.go:14 wrong-escape",
		"api/links.go:18 literal-plus",
		"api/links.go:22 after-fragment",
	},
}

var custom = settings{
	name:   "custom",
	enable: "unescaped-path", disable: "wrong-escape", style: "stdlib", follow: "github.com/other/sdk", unsafeFixes: true,
	want: append(slices.DeleteFunc(slices.Clone(defaults.want), func(f string) bool { return strings.HasSuffix(f, "wrong-escape") }),
		"api/links.go:26 unescaped-path"),
}

func (s settings) flags(prefix string) []string {
	var flags []string
	for _, f := range [][2]string{{"enable", s.enable}, {"disable", s.disable}, {"style", s.style}, {"follow", s.follow}} {
		if f[1] != "" {
			flags = append(flags, "-"+prefix+f[0]+"="+f[1])
		}
	}
	return flags
}

// fixFlags adds what only counts for a driver that fixes unattended.
func (s settings) fixFlags(prefix string) []string {
	return append(s.flags(prefix), "-"+prefix+"unsafe-fixes="+strconv.FormatBool(s.unsafeFixes))
}

// A driver is a program that runs the analyzer on the module in a workspace.
type driver struct {
	name   string
	report func(*workspace, settings) string
	fix    func(*workspace, settings)
}

// drivers starts with the one that the others are compared with.
var drivers = []driver{
	{
		"urllint",
		func(w *workspace, s settings) string { return w.expect(3, onAll(s.flags(""), urllint(w.t))...) },
		func(w *workspace, s settings) { w.run(onAll(s.fixFlags(""), urllint(w.t), "-fix")...) },
	},
	{
		"go vet",
		func(w *workspace, s settings) string {
			return w.expect(1, onAll(s.flags(""), "go", "vet", "-vettool="+urllint(w.t))...)
		},
		func(w *workspace, s settings) {
			w.run(onAll(s.fixFlags(""), "go", "vet", "-vettool="+urllint(w.t), "-fix")...)
		},
	},
	{
		"go fix",
		nil,
		func(w *workspace, s settings) { w.run(onAll(s.fixFlags(""), "go", "fix", "-fixtool="+urllint(w.t))...) },
	},
	{
		"golangci-lint",
		func(w *workspace, s settings) string { return w.expect(1, golangciRun(w, s)...) },
		func(w *workspace, s settings) { w.run(append(golangciRun(w, s), "--fix")...) },
	},
	{"gopls", goplsCheck, goplsQuickFix},
	{
		"multichecker",
		func(w *workspace, s settings) string {
			return w.expect(3, onAll(s.flags("urllint."), built(w.t, "testdata/multichecker"))...)
		},
		func(w *workspace, s settings) {
			s.unsafeFixes = true // it cannot see the callers of an exported function
			w.run(onAll(s.fixFlags("urllint."), built(w.t, "testdata/multichecker"), "-fix")...)
		},
	},
}

// onAll completes a command with flags and the pattern for all packages.
func onAll(flags []string, command ...string) []string {
	return slices.Concat(command, flags, []string{"./..."})
}

func TestDriversAgree(t *testing.T) {
	for _, s := range []settings{defaults, custom} {
		t.Run(s.name, func(t *testing.T) {
			reference := newShop(t).requireURLLint(checkout)
			wantFindings := parseFindings(reference, drivers[0].report(reference, s))
			if got := summaries(wantFindings); !slices.Equal(got, s.want) {
				t.Fatalf("got findings %q, want %q", got, s.want)
			}
			mustContain(t, reference.expect(1, "go", "test", "./..."), "does not carry")
			drivers[0].fix(reference, s)
			reference.run("go", "test", "./...")
			reference.run(onAll(s.flags(""), urllint(t))...)
			wantFiles := reference.goFiles()
			if got, want := strings.Contains(wantFiles["api/links.go"], "encodingrules"), s.style != "stdlib"; got != want {
				t.Errorf("style %q gave:\n%s", s.style, wantFiles["api/links.go"])
			}

			for _, d := range drivers[1:] {
				t.Run(d.name, func(t *testing.T) {
					w := newShop(t).requireURLLint(checkout)
					if d.report != nil {
						if got := parseFindings(w, d.report(w, s)); !slices.Equal(got, wantFindings) {
							t.Errorf("got findings\n%+v\nwant\n%+v", got, wantFindings)
						}
					}
					d.fix(w, s)
					files := w.goFiles()
					for _, name := range slices.Sorted(maps.Keys(wantFiles)) {
						if files[name] != wantFiles[name] {
							t.Errorf("fixed %s:\n%s\nwant:\n%s", name, files[name], wantFiles[name])
						}
					}
				})
			}
		})
	}
}

type finding struct {
	file          string
	line, column  int
	rule, message string
}

// findingLine matches a finding as any driver prints it: gopls adds where it ends, golangci-lint the linter's name.
var findingLine = regexp.MustCompile(`(?m)^(?:\./)?(.+\.go):(\d+):(\d+)(?:-[\d:]+)?: ([a-z-]+): (.+?)(?: \(urllint\))?$`)

// parseFindings returns the findings in a driver's output, sorted by position.
func parseFindings(w *workspace, output string) []finding {
	var findings []finding
	for _, m := range findingLine.FindAllStringSubmatch(strings.ReplaceAll(output, w.dir+"/", ""), -1) {
		line, _ := strconv.Atoi(m[2])
		column, _ := strconv.Atoi(m[3])
		findings = append(findings, finding{m[1], line, column, m[4], m[5]})
	}
	slices.SortFunc(findings, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.file, b.file), a.line-b.line, a.column-b.column)
	})
	return findings
}

func summaries(findings []finding) []string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%s:%d %s", f.file, f.line, f.rule))
	}
	return lines
}
