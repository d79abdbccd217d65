package command

import (
	"fmt"
	"slices"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/check"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/report"
	"github.com/urllint/urllint/internal/command/shell"
)

// gaps returns a line for each kind of code that a check has passed over without an error.
func (l *linter) gaps(result *check.Result) (notes []string) {
	env := l.checker.Env
	note := func(format, noun string, names []string) {
		if len(names) > 0 {
			notes = append(notes, fmt.Sprintf(format, report.Count(len(names), noun), report.FirstFew(names, env.Shorten)))
		}
	}
	leftOut := slices.DeleteFunc(env.ModulesUnder(l.patterns), func(dir string) bool { return slices.Contains(result.Modules, dir) })
	note("left out %s (%s); without a pattern, urllint checks every module", "nested module", leftOut)
	note(`cgo is off, which left out the files that import "C" in %s (%s)`, "package", result.CgoOff)
	note("did not read %s (%s), nor report type errors in the code that uses them", "required module", result.Unseen)
	return notes
}

// staleEntries returns a line about the baseline's entries that match nothing, if the check was complete enough to tell.
func (l *linter) staleEntries(result *check.Result, sources finding.Sources) []string {
	off := func(id string) bool {
		return !l.rules.Runs(id) && slices.ContainsFunc(analyzer.Rules(), func(rule analyzer.Rule) bool { return rule.ID == id })
	}
	stale := l.accepted.Stale(result.Files, result.Findings, sources, off)
	if stale == 0 || len(result.Errors) > 0 || len(result.Unseen) > 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s records %s that no longer occurred; to drop such entries, run with %s in place of -baseline once nothing new is reported",
		l.baseline, report.Count(stale, "finding"), shell.Command("-write-baseline="+l.baseline))}
}

func (l *linter) tellNotes(notes []string) {
	for _, note := range notes {
		l.tell("urllint: " + note)
	}
}
