package apply

import (
	"strings"
	"testing"

	"github.com/urllint/urllint/internal/command/finding"
)

func TestContents(t *testing.T) {
	const tidy = "package p\n\nvar (\n\ta = x // one\n\tb = y // two\n)\n"
	const aligned = "package p\n\nvar (\n\ta = long // one\n\tb = y    // two\n)\n"
	windows := func(text string) string { return finding.BOM + strings.ReplaceAll(text, "\n", "\r\n") }
	type fix map[string]string // from old text to new; "^old" inserts before it

	for _, test := range []struct {
		name, text string
		fixes      []fix
		want       string
		withheld   int
	}{
		{"shared edit", "a x y", []fix{{"^a": "import ", "x": "1"}, {"^a": "import ", "y": "2"}}, "import a 1 2", 0},
		{"insertions at one place", "a", []fix{{"^a": "1"}, {"^a": "2", "a": "b"}}, "12b", 0},
		{"overlap", "a x y", []fix{{"x y": "1"}, {"^a": "import ", "y": "2"}}, "a 1", 1},
		{"formatted file", tidy, []fix{{"x": "long"}}, aligned, 0},
		{"formatted file with CRLF and a BOM", windows(tidy), []fix{{"x": "long"}}, windows(aligned), 0},
		{"unformatted file", "package p\nvar a=x\r\nvar  b=y\n", []fix{{"x": "1"}}, "package p\nvar a=1\r\nvar  b=y\n", 0},
	} {
		var findings []finding.Finding
		for _, replacements := range test.fixes {
			f := finding.Finding{File: finding.File{Path: "a.go"}, Fix: new(finding.Fix)}
			for old, text := range replacements {
				old, inserts := strings.CutPrefix(old, "^")
				edit := finding.Edit{Start: strings.Index(test.text, old), New: text}
				if edit.End = edit.Start; !inserts {
					edit.End += len(old)
				}
				f.Fix.Edits = append(f.Fix.Edits, edit)
			}
			findings = append(findings, f)
		}
		contents, withheld := Contents(findings, finding.Sources{"a.go": finding.NewSource([]byte(test.text))})
		got := string(contents["a.go"])
		if last := findings[len(findings)-1]; (last.Fix == nil) != (withheld > 0) {
			t.Errorf("%s: %d withheld, and the last fix is %v", test.name, withheld, last.Fix)
		}
		if got != test.want || withheld != test.withheld {
			t.Errorf("%s: got %q with %d withheld, want %q with %d", test.name, got, withheld, test.want, test.withheld)
		}
	}
}
