package report

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/load"
)

// sample returns a report on the first "value" in text, with a fix that wraps it.
func sample(t *testing.T, name, text, message string) *Report {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, ".git"), 0o777); err != nil {
		t.Fatal(err)
	}
	path, source := filepath.Join(dir, "mod", name), finding.NewSource([]byte(text))
	start := strings.Index(text, "value")
	end := start + len("value")
	f := finding.Finding{
		Rule: "rule", Message: "rule: " + message, Severity: analyzer.Warning,
		File: finding.File{Path: path}, Start: start, End: end,
		Fix: &finding.Fix{Message: "Escape it", Edits: []finding.Edit{
			{Start: start, End: end, New: "escape(value)"},
			{New: "import x\n", Import: true},
		}},
	}
	f.From.Filename, f.From.Line, f.From.Column = path, source.LineAt(start), 7
	return &Report{Findings: []finding.Finding{f}, Sources: finding.Sources{path: source}, Env: &load.Env{Dir: filepath.Dir(path)}}
}

func written(t *testing.T, write func(*strings.Builder) error) string {
	var b strings.Builder
	if err := write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestPatchNamesAreThoseOfGit(t *testing.T) {
	for name, want := range map[string]string{
		"a/plain.go":    "a/plain.go",
		"a/x y.go":      "a/x y.go\t",
		"a/blå bær.go":  `"a/bl\303\245 b\303\246r.go"` + "\t",
		"a/\"\t\x1b.go": `"a/\"\t\033.go"`,
	} {
		if got := patchName(name); got != want {
			t.Errorf("patchName(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestExcerpts(t *testing.T) {
	r := sample(t, "a.go", "package a\r\n\tu = \"æ日\" + value // c\r\n", "it is raw")
	const want = `a.go:2:7: rule: it is raw
     2 |     u = "æ日" + value // c
       |                 ^^^^^ warning
   fix: Escape it
       +     u = "æ日" + escape(value) // c

`
	excerpts := func(terminal *Terminal) string {
		return written(t, func(b *strings.Builder) error { return r.Excerpts(b, terminal) })
	}
	if got := excerpts(new(Terminal)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := excerpts(&Terminal{colour: true}); !strings.Contains(got, "\x1b[33mvalue\x1b[0m") {
		t.Errorf("the value has no colour in %q", got)
	}
	if got, want := r.Summary("urllint -fix", false), "1 finding: 0 errors, 1 warning. To fix 1: urllint -fix"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	r.Findings[0].Withhold("it is generated")
	if got := excerpts(new(Terminal)); !strings.Contains(got, "no fix: it is generated") {
		t.Errorf("no reason in %q", got)
	}
}

func TestExcerptsShowOneCauseOnceAndErrorsLast(t *testing.T) {
	r := sample(t, "a.go", "value\n", "it is raw")
	f := r.Findings[0]
	f.Steps = []analyzer.Step{{Position: f.From, Message: "the value comes from a field", Before: true}}
	r.Findings = []finding.Finding{f, f, f, f, r.Findings[0]}
	r.Findings[0].Severity = analyzer.Error
	got := written(t, func(b *strings.Builder) error { return r.Excerpts(b, new(Terminal)) })
	shown := strings.Split(strings.TrimSpace(got), "\n\n")
	if len(shown) != 3 || !strings.Contains(shown[0], "also: 2 more") || strings.Contains(shown[1], "also") || !strings.Contains(shown[2], ": ERROR rule: ") {
		t.Errorf("got\n%s", got)
	}
}

func TestColumns(t *testing.T) {
	for text, want := range map[string]int{"ø": 1, "e\u0301": 1, "日本": 4, "？": 2, "ｶ": 1, "✅": 2, "😀": 2} {
		if got := columns(text); got != want {
			t.Errorf("%s takes %d columns, want %d", text, got, want)
		}
	}
}

func TestExcerptShowsDeletedLines(t *testing.T) {
	r := sample(t, "a.go", "value\ngone\nstays\n", "")
	r.Findings[0].Fix.Edits = []finding.Edit{{Start: len("value\n"), End: len("value\ngone\n")}}
	got := written(t, func(b *strings.Builder) error { return r.Excerpts(b, new(Terminal)) })
	if !strings.HasSuffix(got, "fix: Escape it\n       - gone\n\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestLongLineIsCut(t *testing.T) {
	filler := strings.Repeat("x", 1e5)
	r := sample(t, "a.go", filler+"value"+filler, "")
	got := written(t, func(b *strings.Builder) error { return r.Excerpts(b, new(Terminal)) })
	if len(got) > 2000 || !strings.Contains(got, "xvaluex") {
		t.Errorf("got %d bytes: %.2000s", len(got), got)
	}
}

func TestUsersTextCannotCommandATerminal(t *testing.T) {
	const hostile = "\x1b[2J\u202e\u009b\a\r\xff"
	r := sample(t, hostile+".go", hostile+"value"+hostile+"\n", hostile+"\nsecond line")
	contents := map[string][]byte{r.Findings[0].File.Path: []byte(hostile + "\n")}
	lines := written(t, func(b *strings.Builder) error { return r.Lines(b) })
	if strings.Count(lines, "\n") != 1 {
		t.Errorf("one finding gave %q", lines)
	}
	for _, got := range []string{
		lines,
		written(t, func(b *strings.Builder) error { return r.Excerpts(b, new(Terminal)) }),
		written(t, func(b *strings.Builder) error { return r.Diff(b, contents, new(Terminal)) }),
	} {
		if strings.ContainsAny(got, "\x1b\u202e\u009b\a\r") || !utf8.ValidString(got) || !strings.Contains(got, `\x1b[2J\u202e`) {
			t.Errorf("got %q", got)
		}
	}
}

func TestNoColor(t *testing.T) {
	device, err := os.Open(os.DevNull) // a character device, like a terminal
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = device.Close() }()
	for _, test := range []struct {
		term, noColor string
		want          bool
	}{{"xterm", "", true}, {"xterm", "1", false}, {"dumb", "", false}} {
		t.Setenv("TERM", test.term)
		t.Setenv("NO_COLOR", test.noColor)
		if got := TerminalOf(device).colour; got != test.want {
			t.Errorf("%+v: colour is %v", test, got)
		}
	}
}

func sarifResultOf(t *testing.T, r *Report) sarifResult {
	var log sarifLog
	if err := json.Unmarshal([]byte(written(t, func(b *strings.Builder) error { return r.SARIF(b) })), &log); err != nil {
		t.Fatal(err)
	}
	return log.Runs[0].Results[0]
}

func TestSARIF(t *testing.T) {
	const line = `u = "æ😀" + value`
	result := sarifResultOf(t, sample(t, "a b#é.go", finding.BOM+line, `m[k](T{0})`))
	want := sarifPhysical{
		Artifact: sarifArtifact{URI: "mod/a%20b%23%C3%A9.go", BaseID: sourceRoot},
		Region:   sarifRegion{StartLine: 1, StartColumn: 13, EndLine: 1, EndColumn: 18},
	}
	if got := result.Locations[0].Physical; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := result.Fixes[0].Changes[0].Replacements[1]; got.Deleted != want.Region || got.Inserted.Text != "escape(value)" {
		t.Errorf("the fix is %+v", got)
	}
	if got, want := result.Message.Text, `m\[k\](T{{0}})`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	moved := sarifResultOf(t, sample(t, "a b#é.go", "\r\n\r\n\t"+line+" // note\r\n", "other words"))
	other := sarifResultOf(t, sample(t, "a b#é.go", "w"+line, ""))
	if !reflect.DeepEqual(moved.Fingerprints, result.Fingerprints) || reflect.DeepEqual(other.Fingerprints, result.Fingerprints) {
		t.Errorf("fingerprint %v; moved %v; of other code %v", result.Fingerprints, moved.Fingerprints, other.Fingerprints)
	}
}
