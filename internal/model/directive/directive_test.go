package directive

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

var comments = map[string]Directive{
	"// a comment":                        {},
	"//nolint:errcheck":                   {},
	"//nolint:errcheck // not urllint":    {},
	"//nolint:errcheck,urllint // why":    {Kind: Ignore},
	"//urllint:ignore a,b the reason":     {Kind: Ignore, Rules: []string{"a", "b"}},
	"//urllint:escaped query\r":           {Kind: Escaped, Part: "query"},
	"/*urllint:escaped path by callers*/": {Kind: Escaped, Part: "path"},
	"//urllint:takes url":                 {Kind: Takes, Input: URL},
	"//urllint:takes url raw // why":      {Kind: Takes, Param: "url", Input: Raw},
}

func TestParse(t *testing.T) {
	for comment, want := range comments {
		if got, err := Parse(comment); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v; want %+v", comment, got, err, want)
		}
	}
	for comment, want := range map[string]string{
		"//urllint:":                 "unknown directive",
		"//urllint:ignore a":         "a reason",
		"//urllint:escaped":          "needs one of",
		"//urllint:takes body json":  `not "json"`,
		"// urllint:ignore a reason": "no space",
	} {
		if _, err := Parse(comment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", comment, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for comment := range comments {
		f.Add(comment)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		d, err := Parse(comment)
		switch {
		case err != nil && d.Kind != None, !strings.Contains(comment, "urllint") && (err != nil || d.Kind != None):
			t.Errorf("%q: got %+v, %v", comment, d, err)
		case d.Kind == Escaped && !slices.Contains(Parts, d.Part):
			t.Errorf("%q: unknown part %q", comment, d.Part)
		}
	})
}
