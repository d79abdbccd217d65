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
	Fixes    []jsonFix      `json:"suggested_fixes,omitempty"`
	Safety   finding.Safety `json:"fix_safety"`
	Assumes  string         `json:"fix_assumes,omitempty"`
	Withheld string         `json:"fix_withheld,omitempty"`
	Related  []jsonNote     `json:"related,omitempty"`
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
	tree := map[string]map[string][]jsonFinding{}
	for _, f := range r.Findings {
		out := jsonFinding{Category: f.Rule, Severity: f.Severity, jsonNote: jsonNote{f.From.String(), f.To.String(), f.Message}, Safety: f.Safety(), Withheld: f.Withheld}
		for _, step := range f.Steps {
			out.Related = append(out.Related, jsonNote{step.Position.String(), step.Position.String(), step.Message})
		}
		for _, fix := range f.Fixes() {
			var edits []jsonEdit
			for _, edit := range fix.Edits {
				edits = append(edits, jsonEdit{f.File.Path, edit.Start, edit.End, edit.New})
			}
			out.Fixes, out.Assumes = append(out.Fixes, jsonFix{fix.Title(), edits}), fix.Assumes
		}
		name := analyzer.Analyzer.Name
		tree[f.Package] = map[string][]jsonFinding{name: append(tree[f.Package][name], out)}
	}
	return writeJSON(w, tree)
}
