package main

import (
	"strings"
	"testing"
)

const header = "repo\tcommit\tplace\tlabel\n"

func TestScore(t *testing.T) {
	all, err := parseLabels(header + "o/n\tc0\ta.go:1\tbug\r\no/n\tc0\ta.go:2\tfalse\no/n\tc0\ta.go:3\tbug\no/n\tc0\ta.go:4\tharmless\n")
	if err != nil {
		t.Fatal(err)
	}
	got, err := score(all, func(folder string) (findings, error) {
		if folder != "o+n" {
			t.Errorf("got the folder %q", folder)
		}
		return decode(strings.NewReader(`{"p": {"urllint": [
			{"posn": "a.go:1:5", "severity": "error"},
			{"posn": "a.go:2:5", "severity": "warning"},
			{"posn": "a.go:9:5", "severity": "warning", "message": "new"}]}}`), "")
	})
	const want = `unlabelled warning o/n a.go:9:5: new
missed o/n a.go:3
errors: 1 bug, 0 harmless, 0 false, 0 unlabelled
warnings: 0 bug, 0 harmless, 1 false, 1 unlabelled
`
	if got != want || err != nil {
		t.Errorf("got\n%s\nand the error %v, want\n%s", got, err, want)
	}
}

func TestAWrongLabelIsNamed(t *testing.T) {
	if _, err := parseLabels(header + "o/n\tc0\ta.go:1\tmaybe\n"); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
		t.Errorf("got %v", err)
	}
}
