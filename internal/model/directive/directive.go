// Package directive reads urllint's comments.
package directive

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Kind tells what a directive does.
type Kind uint8

const (
	None    Kind = iota // the comment is not for urllint
	Ignore              // silences Rules, or all rules if there are none
	Escaped             // declares a value encoded for Part
	Takes               // declares the Input of a parameter
)

// An Input is what a parameter takes.
type Input string

const (
	URL  Input = "url"  // a URL or a reference, encoded
	Form Input = "form" // encoded pairs
	Raw  Input = "raw"  // text that the function escapes itself
)

// Parts are the parts of a URL that //urllint:escaped can name.
var Parts = []string{"query", "path", "segment", "fragment", "userinfo", "url"}

var (
	verbs  = []string{"ignore", "escaped", "takes"}
	inputs = []Input{URL, Form, Raw}
)

// A Directive is a comment addressed to urllint.
type Directive struct {
	Kind  Kind
	Rules []string
	Part  string
	Param string // empty if the directive stands on the parameter
	Input Input
}

// Parse reads one comment, with its markers. It does not know which rules exist.
func Parse(comment string) (Directive, error) {
	if len(comment) < len("//nolint:") {
		return Directive{}, nil
	}
	text := comment[2:]
	if comment[1] == '*' {
		text = strings.TrimSuffix(text, "*/")
	}
	if linters, ok := strings.CutPrefix(text, "nolint:"); ok {
		linters, _, _ = strings.Cut(linters, "//")
		if slices.Contains(strings.Fields(strings.ReplaceAll(linters, ",", " ")), "urllint") {
			return Directive{Kind: Ignore}, nil
		}
	}
	text, ok := strings.CutPrefix(text, "urllint:")
	if !ok {
		if slices.ContainsFunc(verbs, func(verb string) bool { return strings.HasPrefix(text, " urllint:"+verb+" ") }) {
			return Directive{}, errors.New("a directive has no space after its //")
		}
		return Directive{}, nil
	}
	text, _, _ = strings.Cut(text, " // ")
	fields := append(strings.Fields(text), "", "", "")
	switch fields[0] {
	case "ignore":
		if fields[2] == "" {
			return Directive{}, errors.New("//urllint:ignore needs a rule id and a reason")
		}
		return Directive{Kind: Ignore, Rules: strings.Split(fields[1], ",")}, nil
	case "escaped":
		if !slices.Contains(Parts, fields[1]) {
			return Directive{}, fmt.Errorf("//urllint:escaped needs one of %s, not %q", strings.Join(Parts, ", "), fields[1])
		}
		return Directive{Kind: Escaped, Part: fields[1]}, nil
	case "takes":
		d := Directive{Kind: Takes, Param: fields[1], Input: Input(fields[2])}
		if d.Input == "" {
			d.Param, d.Input = "", Input(fields[1])
		}
		if !slices.Contains(inputs, d.Input) {
			return Directive{}, fmt.Errorf("//urllint:takes needs url, form or raw, not %q", d.Input)
		}
		return d, nil
	}
	return Directive{}, fmt.Errorf("unknown directive //urllint:%s: use ignore, escaped or takes", fields[0])
}
