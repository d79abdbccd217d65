package baseline

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/testtree"
)

// scan returns a finding for each word in text that starts with "bad".
func scan(path, text string) ([]finding.Finding, finding.Sources) {
	var findings []finding.Finding
	for _, at := range regexp.MustCompile(`bad\w*`).FindAllStringIndex(text, -1) {
		function := regexp.MustCompile(`(?s)^.*func (\w+)`).FindStringSubmatch(text[:at[0]])[1]
		findings = append(findings, finding.Finding{Rule: "r", File: finding.File{Path: path}, Start: at[0], End: at[1], Function: function})
	}
	return findings, finding.Sources{path: finding.NewSource([]byte(text))}
}

func TestFilter(t *testing.T) {
	const old = "func f\nfirst()\nget(a+bad)\nlast()\nfunc g\n"
	for _, test := range []struct {
		name, text string
		want       []int // the lines of the findings that get through
	}{
		{"unchanged", old, nil},
		{"moved", "func g\n\nfunc f\nlast()\nget(a+bad)\nfirst()\n", nil},
		{"reformatted", "\uFEFFfunc f\r\nfirst()\r\n\t get(a + bad) // why\r\n", nil},
		{"other value", "func f\nfirst()\nget(a+bad2)\n", []int{3}},
		{"other code", "func f\nfirst()\nget(b+bad)\n", []int{3}},
		{"fixed here, and the same in another function", "func f\nfunc g\nfirst()\nget(a+bad)\n", []int{4}},
		{"look-alike above", "func f\nget(a+bad)\nfirst()\nget(a+bad)\n", []int{2}},
		{"look-alike below", "func f\nfirst()\nget(a+bad)\nlast()\nget(a+bad)\n", []int{5}},
		{"look-alikes that cannot be told apart", "func f\nfirst()\nget(a+bad)\nfirst()\nget(a+bad)\n", []int{3, 5}},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "a.go")
		b := &Baseline{path: filepath.Join(dir, "baseline.json")}
		findings, sources := scan(path, old)
		b.Update([]string{path}, findings, sources)

		findings, sources = scan(path, test.text)
		var got []int
		for _, f := range b.Filter(findings, sources) {
			got = append(got, sources[path].LineAt(f.Start))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: lines %v got through, want %v", test.name, got, test.want)
		}
	}
}

func TestUpdateKeepsFilesThatWereNotAnalysed(t *testing.T) {
	dir := testtree.New(t, "-- other.go --\n-- clean.go --\n-- a.go --")
	b := &Baseline{path: filepath.Join(dir, "baseline.json")}
	for _, name := range []string{"other.go", "deleted.go", "clean.go"} {
		b.entries = append(b.entries, entry{File: name, Identity: finding.Identity{Rule: "r"}})
	}
	findings, sources := scan(filepath.Join(dir, "a.go"), "func f bad")
	b.Update([]string{filepath.Join(dir, "a.go"), filepath.Join(dir, "clean.go")}, findings, sources)
	if err := b.Write(t.Context()); err != nil {
		t.Fatal(err)
	}
	read, err := Read(b.path)
	if err != nil {
		t.Fatal(err)
	}
	if e := read.entries; len(e) != 2 || e[0].File != "a.go" || e[1].File != "other.go" {
		t.Errorf("got %v, want a.go and other.go", e)
	}
}

const valid = `{"urllint-baseline": 1, "findings": [{"file": "a.go", "function": "f", "rule": "r", "value": "v", "code": "c", "below": "b"}]}`

var invalid = map[string]string{
	"":                                "damaged baseline: line 1",
	valid[:40]:                        "damaged baseline: line 1",
	valid + "\n" + valid:              "damaged baseline: line 2",
	"{\n<<<<<<< HEAD\n":               "damaged baseline: line 2",
	`[]`:                              "damaged baseline",
	`{"name": "package"}`:             "not a baseline",
	`{"urllint-baseline": 1}`:         `no list of "findings"`,
	`{"urllint-baseline": 2, "x": 1}`: "format version 2",
	`{"urllint-baseline": 1, "findings": [{"fiel": "a.go"}]}`: `unknown field "fiel"`,
	`{"urllint-baseline": 1, "findings": [null]}`:             "finding 1 lacks",
}

func TestRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "baseline.json")
	read := func(text string) (*Baseline, error) {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		return Read(path)
	}
	for _, text := range []string{valid, finding.BOM + valid + "\r\n"} {
		if b, err := read(text); err != nil || b.Len() != 1 {
			t.Errorf("%q: got %v, %v", text, b, err)
		}
	}
	for text, want := range invalid {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(valid)
	for text := range invalid {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := decode([]byte(text))
		if err != nil {
			return
		}
		data, err := encode(entries)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := decode(data); err != nil || !slices.Equal(again, entries) {
			t.Errorf("%v was read back as %v, %v", entries, again, err)
		}
	})
}
