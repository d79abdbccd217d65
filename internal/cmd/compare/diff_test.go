package main

import (
	"strings"
	"testing"
)

func TestCompare(t *testing.T) {
	read := func(list string) findings {
		all, err := decode(strings.NewReader(`{"p": {"urllint": [`+list+`]}}`), "")
		if err != nil {
			t.Fatal(err)
		}
		return all
	}
	old := read(`
		{"posn": "a.go:1:1", "category": "x", "message": "x: kept"},
		{"posn": "a.go:2:1", "category": "x", "message": "x: lost"},
		{"posn": "a.go:3:1", "category": "y", "message": "y: old words", "severity": "warning"}`)
	new := read(`
		{"posn": "a.go:1:1", "category": "x", "message": "x: kept"},
		{"posn": "a.go:2:1", "category": "y", "message": "y: gained"},
		{"posn": "a.go:3:1", "category": "y", "message": "y: new words", "severity": "error",
			"suggested_fixes": [{"edits": [{"start": 4, "end": 5, "new": "z"}]}]}`)

	const want = `- a.go:2:1: x: lost
+ a.go:2:1: y: gained
~ a.go:3:1: y: new words
	message was: y: old words
	severity: error, was warning
	fix: 4-5 ` + "`z`" + `
	was: none
x: 0 gained, 1 lost, 0 changed
y: 1 gained, 0 lost, 1 changed
findings: 3 before, 3 after
`
	if got := compare(old, new); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
