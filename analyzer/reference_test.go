package analyzer_test

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urllint/urllint/analyzer"
)

// program returns a file with the declarations and the imports that they need.
func program(declarations string) string {
	source := "package main\n\n"
	for _, importPath := range importable {
		if regexp.MustCompile(`\b` + path.Base(importPath) + `\.[A-Z]`).MatchString(declarations) {
			source += fmt.Sprintf("import %q\n", importPath)
		}
	}
	return source + "\n" + declarations + "\n"
}

func TestExamples(t *testing.T) {
	t.Parallel()
	for _, rule := range analyzer.Rules() {
		t.Run(rule.ID, func(t *testing.T) {
			options := analyzer.Options{Enable: []string{rule.ID}}
			bad, good := check(t, program(rule.Bad)), check(t, program(rule.Good))
			if problems := slices.Concat(bad.TypeErrors, good.TypeErrors); len(problems) > 0 {
				t.Fatal(problems)
			}
			if findings := analyse(t, options, bad); len(findings) != 1 || findings[0].Category != rule.ID {
				t.Errorf("the bad example has the findings %v", findings)
			} else if findings[0].Severity == analyzer.Error && rule.Severity != analyzer.Error {
				t.Errorf("the finding is an error, and the rule says %s: lower the fault with .as(Warning)", rule.Severity)
			}
			if findings := analyse(t, options, good); len(findings) != 0 {
				t.Errorf("the good example has the findings %v", findings)
			}
		})
	}
}

// reference returns the page that documents the rules.
func reference() string {
	rules := analyzer.Rules()
	slices.SortFunc(rules, func(a, b analyzer.Rule) int { return strings.Compare(a.ID, b.ID) })
	var b strings.Builder
	b.WriteString(`# Rules

<!-- Generated from the rules' code by: go test ./analyzer -run TestReference -update -->

An expression gets one finding, named by the most specific rule that is on, and one fix for all its faults.
An ` + "`error`" + ` means that a value which really occurs is misread. A ` + "`warning`" + ` means that a value would be misread
if it held a special character. [Settings](settings.md) says how to turn rules on and off, and [Fixes](fixes.md) what a fix promises.

`)
	b.WriteString(ruleTable(""))
	for _, rule := range rules {
		fmt.Fprintf(&b, "\n## %s\n\n%s", rule.ID, rule.Markdown())
	}
	return b.String()
}

// ruleTable lists the rules, those that are on first, with links to the given page.
func ruleTable(page string) string {
	rules := analyzer.Rules()
	state := map[bool]string{true: "on", false: "off"}
	slices.SortFunc(rules, func(a, b analyzer.Rule) int {
		return cmp.Or(strings.Compare(state[b.Default], state[a.Default]), strings.Compare(a.ID, b.ID))
	})
	table := "| Rule | Default | Reports |\n|---|---|---|\n"
	for _, rule := range rules {
		table += fmt.Sprintf("| [`%s`](%s#%[1]s) | %[3]s | %s |\n", rule.ID, page, state[rule.Default], rule.Summary)
	}
	return table
}

// The rule reference and the README's table are generated from the rules.
func TestReference(t *testing.T) {
	const readme = "../README.md"
	table := regexp.MustCompile(`(?m)^\| Rule \| Default .*\n(\|.*\n)+`)
	if !table.MatchString(read(t, readme)) {
		t.Fatal("the README has no table of the rules")
	}
	for page, want := range map[string]string{
		"../docs/rules.md": reference(),
		readme:             table.ReplaceAllLiteralString(read(t, readme), ruleTable("docs/rules.md")),
	} {
		if *update {
			if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if read(t, page) != want {
			t.Errorf("%s is out of date: run go test ./analyzer -run TestReference -update", page)
		}
	}
}

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
