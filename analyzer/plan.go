package analyzer

import (
	"bytes"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/fixes"
)

// A proposal is what package fixes offers for one finding.
type proposal struct {
	fixes.Outcome
	needsCopy   bool                   // the fix imports a copy of the builder that does not exist yet
	alternative *analysis.SuggestedFix // the fix in the builder's style, where the first is in that of net/url
}

// propose plans the fixes in the style that the options and the module call for.
func (c *checker) propose(requests []fixes.Finding, options *Options) []proposal {
	if len(requests) == 0 {
		return nil
	}
	plan := func(builder string) []fixes.Outcome {
		planner := fixes.Planner{Pass: c.pass, Layout: c.Layout, Refs: c.Refs, Builder: builder, PreferChains: c.on("hand-built-query")}
		return planner.Plan(requests)
	}
	builder, present := builderFor(c.pass)
	var chosen string
	if options.Style == builderStyle || present && options.Style != stdlibStyle {
		chosen = builder
	}
	proposals := make([]proposal, len(requests))
	for i, outcome := range plan(chosen) {
		proposals[i] = proposal{Outcome: outcome, needsCopy: !present && imports(outcome.Fix, chosen)}
	}
	if options.Alternatives && options.Style != stdlibStyle && chosen != builder {
		for i, outcome := range plan(builder) {
			if proposals[i].Fix != nil && imports(outcome.Fix, builder) {
				title := outcome.Fix.Message + ` with encodingrules, after "urllint builder"`
				proposals[i].alternative = &analysis.SuggestedFix{Message: title, TextEdits: outcome.Fix.TextEdits}
			}
		}
	}
	return proposals
}

// imports reports whether a fix adds the import of a package.
func imports(fix *analysis.SuggestedFix, path string) bool {
	return fix != nil && path != "" && slices.ContainsFunc(fix.TextEdits, func(edit analysis.TextEdit) bool {
		return bytes.Contains(edit.NewText, []byte(path))
	})
}
