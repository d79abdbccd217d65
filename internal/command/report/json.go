package report

import (
	"io"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/finding"
)

type jsonNote struct {
	Posn    string `json:"posn"`
	End     string `json:"end"`
	Message string `json:"message"`
}

type jsonFinding struct {
	Category string            `json:"category"`
	Severity analyzer.Severity `json:"severity"`
	jsonNote
	Fixes    []jsonFix  `json:"suggested_fixes,omitempty"`
	Withheld string     `json:"fix_withheld,omitempty"`
	Related  []jsonNote `json:"related,omitempty"`
}

type jsonFix struct {
	Message string     `json:"message"`
	Edits   []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	Filename string `json:"filename"`
	Start    int    `json:"start"`
	End      int    `json:"end"`
	New      string `json:"new"`
}

// JSON writes the findings as go vet -json does: by package, then by analyzer.
func (r *Report) JSON(w io.Writer) error {
	note := func(span finding.Span, message string) jsonNote {
		return jsonNote{span.From.String(), span.To.String(), message}
	}
	tree := map[string]map[string][]jsonFinding{}
	for _, f := range r.Findings {
		out := jsonFinding{Category: f.Rule, Severity: f.Severity, jsonNote: note(f.Span, f.Message), Withheld: f.Withheld}
		for _, related := range f.Related {
			out.Related = append(out.Related, note(related.Span, related.Message))
		}
		if f.Fix != nil {
			fix := jsonFix{Message: f.Fix.Message}
			for _, edit := range f.Fix.Edits {
				fix.Edits = append(fix.Edits, jsonEdit{f.File.Path, edit.Start, edit.End, edit.New})
			}
			out.Fixes = []jsonFix{fix}
		}
		name := analyzer.Analyzer.Name
		tree[f.Package] = map[string][]jsonFinding{name: append(tree[f.Package][name], out)}
	}
	return writeJSON(w, tree)
}
