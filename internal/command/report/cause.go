package report

import (
	"slices"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/finding"
)

// A cause is what findings share when one value is misused in the same way in several places.
type cause struct {
	rule     string
	severity analyzer.Severity
	source   analyzer.Step
}

// byCause puts the findings with one cause together. Errors come last, where a terminal leaves them in sight.
func byCause(findings []finding.Finding) [][]finding.Finding {
	groups := map[analyzer.Severity][][]finding.Finding{}
	index := map[cause]int{}
	for _, f := range findings {
		if len(f.Steps) > 0 && f.Steps[0].Before {
			c := cause{f.Rule, f.Severity, f.Steps[0]}
			if i, seen := index[c]; seen {
				groups[f.Severity][i] = append(groups[f.Severity][i], f)
				continue
			}
			index[c] = len(groups[f.Severity])
		}
		groups[f.Severity] = append(groups[f.Severity], []finding.Finding{f})
	}
	return slices.Concat(groups[analyzer.Warning], groups[analyzer.Error])
}
