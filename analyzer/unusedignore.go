package analyzer

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/directive"
)

var unusedIgnore = Rule{
	ID:       "unused-ignore",
	Default:  true,
	Severity: Warning,
	Summary:  "An `//urllint:ignore` silences nothing.",
	Doc: "Such a directive would hide a later mistake. It is not reported while one of its rules is off or its package has " +
		"type errors. To keep one that only some builds need, add `unused-ignore` to its rules.",
	Bad: `func Search(q string) string {
	return "https://example.com/search?q=" + url.QueryEscape(q) //urllint:ignore query-concat q is a number
}`,
	Good: `func Search(q string) string {
	return "https://example.com/search?q=" + url.QueryEscape(q)
}`,
}

// unusedIgnores reports the directives that have silenced nothing. It runs after the other rules.
func (c *checker) unusedIgnores() (findings []Finding) {
	if !c.on(unusedIgnore.ID) || len(c.pass.TypeErrors) > 0 {
		return nil
	}
	for _, ignore := range c.directives.Unused() {
		if slices.ContainsFunc(ignore.Rules, func(id string) bool { return id == unusedIgnore.ID || !c.on(id) }) {
			continue
		}
		findings = append(findings, Finding{Severity: Warning, Fix: c.deletion(ignore), Diagnostic: analysis.Diagnostic{
			Pos: ignore.Comment.Pos(), End: ignore.Comment.End(), Category: unusedIgnore.ID, URL: unusedIgnore.URL(),
			Message: unusedIgnore.ID + ": there is no " + strings.Join(ignore.Rules, " or ") + " finding here to silence; delete the directive",
		}})
	}
	return findings
}

// deletion returns the fix that deletes a directive, with its line if nothing else is on it.
func (c *checker) deletion(ignore *directive.Ignored) *analysis.SuggestedFix {
	comment := ignore.Comment
	file := c.pass.Fset.File(comment.Pos())
	text, err := c.pass.ReadFile(file.Name())
	if err != nil || len(text) != file.Size() {
		return nil
	}
	start, end := len(bytes.TrimRight(text[:file.Offset(comment.Pos())], " \t")), file.Offset(comment.End())
	if rest, _, ended := bytes.Cut(text[end:], []byte("\n")); ended && len(bytes.TrimSpace(rest)) == 0 && bytes.HasSuffix(text[:start], []byte("\n")) {
		end += len(rest) + 1
	}
	return &analysis.SuggestedFix{Message: "Delete the directive", TextEdits: []analysis.TextEdit{{Pos: file.Pos(start), End: file.Pos(end)}}}
}
