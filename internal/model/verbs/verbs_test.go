package verbs

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	got, next := Parse("a%%b%s%-5[3]d%.*f%[1]v%", 0)
	want := []Verb{
		{Start: 4, End: 6, Letter: 's'},
		{Start: 6, End: 13, Flags: "-5", Letter: 'd', Arg: 2},
		{Start: 13, End: 17, Flags: ".*", Letter: 'f', Arg: 4, Star: true},
		{Start: 17, End: 22, Letter: 'v'},
		{Start: 22, End: 23, Arg: 1},
	}
	if !slices.Equal(got, want) || next != 2 {
		t.Errorf("got %+v and %d, want %+v and 2", got, next, want)
	}
}

// A probe prints which argument it is, and under which verb.
type probe int

func (p probe) Format(f fmt.State, letter rune) { _, _ = io.WriteString(f, describe(int(p), letter)) }

func describe(arg int, letter rune) string { return fmt.Sprintf("<%d %c>", arg, letter) }

// FuzzParse holds Parse against package fmt, wherever that accepts the format.
func FuzzParse(f *testing.F) {
	for _, format := range []string{"", "%s?q=%v", "100%%%d", "%[2]s%s%[1]q", "%-08.3f", "%[", "%[0]s", "%é", "%5%%s", "%.", "%*00", "%[%%A", "%[10]%%A", "%[1].[%"} {
		f.Add(format)
	}
	f.Fuzz(func(t *testing.T, format string) {
		verbs, _ := Parse(format, 0)
		var got strings.Builder
		done := 0
		for _, verb := range verbs {
			if verb.Start < done || verb.End <= verb.Start || verb.End > len(format) {
				t.Fatalf("%q: %+v is out of order", format, verb)
			}
			if verb.Arg < 0 || verb.Letter == 'T' || verb.Letter == 'p' { // the probe is not asked
				return
			}
			if verb.Arg > 3 { // beyond the probes, which fmt does not always say, and Parse leaves to its caller
				return
			}
			got.WriteString(strings.ReplaceAll(format[done:verb.Start], "%%", "%"))
			if verb.Letter == '%' {
				got.WriteByte('%')
			} else {
				got.WriteString(describe(verb.Arg, verb.Letter))
			}
			done = verb.End
		}
		got.WriteString(strings.ReplaceAll(format[done:], "%%", "%"))
		want, _, _ := strings.Cut(fmt.Sprintf(format, probe(0), probe(1), probe(2), probe(3)), "%!(EXTRA")
		if !strings.Contains(want, "%!") && !strings.Contains(want, "verbs.probe") && got.String() != want {
			t.Errorf("%q: got %q, fmt has %q", format, got.String(), want)
		}
	})
}
