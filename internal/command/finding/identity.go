package finding

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/urllint/urllint/internal/command/cache"
)

// An Identity tells a finding from others in its file, wherever its lines move.
type Identity struct {
	Function string `json:"function"`
	Rule     string `json:"rule"`
	Value    string `json:"value"`
	Code     string `json:"code"` // the line on which the value starts
}

var trailingComment = regexp.MustCompile(`\s//.*`)

// Identify returns the identity of a finding in s.
func (s *Source) Identify(f *Finding) Identity {
	line, start := s.Line(s.LineAt(f.Start))
	valueEnd := min(max(f.End-start, 0), len(line))
	if comment := trailingComment.FindIndex(line[valueEnd:]); comment != nil {
		line = line[:valueEnd+comment[0]]
	}
	return Identity{Function: f.Function, Rule: f.Rule, Value: abridge(s.Text[f.Start:f.End]), Code: abridge(line)}
}

// ExpressionHas reports whether code, as an identity holds it, is one of the lines of the expression around a finding.
func (s *Source) ExpressionHas(f *Finding, code string) bool {
	for number := s.LineAt(f.Start) - f.LinesBefore; number <= min(s.LineAt(f.Start)+f.LinesAfter, len(s.lines)); number++ {
		line, _ := s.Line(number)
		for end := len(line); end >= 0; end = bytes.LastIndex(line[:end], []byte("//")) { // with and without a trailing comment
			if Unspaced(abridge(line[:end])) == Unspaced(code) {
				return true
			}
		}
	}
	return false
}

// CodeAbove returns the nearest line above a finding that is neither blank nor a comment.
func (s *Source) CodeAbove(f *Finding) string {
	for number := s.LineAt(f.Start) - 1; number > 0; number-- {
		line, _ := s.Line(number)
		if line = bytes.TrimSpace(line); len(line) > 0 && !bytes.HasPrefix(line, []byte("//")) {
			return abridge(trailingComment.ReplaceAll(line, nil))
		}
	}
	return ""
}

// Unspaced returns the identity in a form that formatting does not change.
func (id Identity) Unspaced() Identity {
	id.Value, id.Code = Unspaced(id.Value), Unspaced(id.Code)
	return id
}

// Unspaced returns code without its white space.
func Unspaced(code string) string { return strings.Join(strings.Fields(code), "") }

// abridge puts code on one line, and replaces the tail of a long one by a digest.
func abridge(code []byte) string {
	const limit = 240
	text := strings.Join(strings.Fields(strings.ToValidUTF8(string(code), "\uFFFD")), " ")
	if unspaced := Unspaced(text); len(unspaced) > limit {
		sum := cache.Sum([]byte(unspaced))
		return fmt.Sprintf("%.*s…%x", limit/2, unspaced, sum[:8])
	}
	return text
}
