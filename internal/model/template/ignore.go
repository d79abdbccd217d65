package template

import (
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A Comment is one that addresses urllint: {{/* urllint:ignore … */}}, or <!-- urllint:ignore … --> in a page.
type Comment struct {
	Span Span
	// Directive is its text as Go code would spell it.
	Directive string
	// Covers is its line, or the next if it stands alone.
	Covers Span
}

var directiveComment = shape.LazyRegexp(`(?s)/\*\s*(urllint:.*?)\s*\*/|<!--\s*(urllint:.*?)\s*-->`)

// Comments returns the source's directives.
func (s *Source) Comments() (comments []Comment) {
	if !strings.Contains(s.Text, "urllint:") {
		return nil
	}
	lineEnd := func(offset int) int {
		line, _, _ := strings.Cut(s.Text[offset:], "\n")
		return offset + len(line)
	}
	for _, match := range directiveComment().FindAllStringSubmatchIndex(s.Text, -1) {
		covers := Span{s, strings.LastIndexByte(s.Text[:match[0]], '\n') + 1, lineEnd(match[1])}
		if around := s.Text[covers.Start:match[0]] + s.Text[match[1]:covers.End]; strings.Trim(around, "{}[]- \t\r\uFEFF") == "" && covers.End < len(s.Text) {
			covers = Span{s, covers.End + 1, lineEnd(covers.End + 1)}
		}
		text := s.Text[max(match[2], match[4]):max(match[3], match[5])]
		comments = append(comments, Comment{Span{s, match[0], match[1]}, "//" + text, covers})
	}
	return comments
}

// Holds reports whether another span starts in this one.
func (s Span) Holds(other Span) bool {
	return s.Source == other.Source && s.Start <= other.Start && other.Start <= s.End
}
