package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/apply"
	"github.com/urllint/urllint/internal/command/baseline"
	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/check"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/load"
	"github.com/urllint/urllint/internal/command/paths"
	"github.com/urllint/urllint/internal/command/report"
	"github.com/urllint/urllint/internal/command/shell"
	"github.com/urllint/urllint/internal/command/vouch"
)

// progressDelay is how long a run stays silent.
const progressDelay = time.Second

// A linter is a command that checks code.
type linter struct {
	*Command
	*options
	checker      check.Checker
	accepted     *baseline.Baseline // nil without a baseline flag
	stopProgress func()
}

// lint checks the code, then records, fixes or shows the findings.
func (c *Command) lint(ctx context.Context, o *options) (int, error) {
	defer runtime.KeepAlive(tuneCollector())
	l, err := newLinter(ctx, c, o)
	if err != nil {
		return 0, err
	}
	defer l.checker.Cache.Trim()
	l.checker.Progress, l.stopProgress = report.Progress(c.Stderr, progressDelay)
	defer l.stopProgress()

	result, err := l.checker.Check(ctx, o.patterns)
	if err != nil {
		l.stopProgress()
		l.tellNotes(l.gaps(new(check.Result)))
		return 0, err
	}
	r, err := l.choose(ctx, result)
	if err != nil {
		return 0, err
	}
	code := exitClean
	switch {
	case o.writeBaseline != "":
		err = l.record(ctx, r, result.Files)
	case o.fix:
		err = l.applyFixes(ctx, r, result)
	default:
		code, err = l.show(r)
	}
	l.stopProgress()
	if o.format != githubFormat { // its annotations hold these, and keep their text from being read as commands
		l.tellNotes(r.Notes)
		for _, message := range abridged(r.Errors) {
			l.tell(r.Env.Shorten(message))
		}
	}
	if len(r.Errors) > 0 {
		code = exitError
	}
	return code, err
}

// maxConsequences is how many packages are named that only import a broken one.
const maxConsequences = 10

// abridged returns the errors with their causes first, and a count in place of a long list of consequences.
func abridged(errs []string) (shown []string) {
	var consequences []string
	for _, message := range errs {
		if strings.HasSuffix(message, check.ImportFailed) {
			consequences = append(consequences, message)
		} else {
			shown = append(shown, message)
		}
	}
	if more := len(consequences) - maxConsequences; more > 1 {
		consequences = append(consequences[:maxConsequences], fmt.Sprintf("%d more packages: %s", more, check.ImportFailed))
	}
	return append(shown, consequences...)
}

func newLinter(ctx context.Context, c *Command, o *options) (*linter, error) {
	workingDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	dir := paths.Follow(workingDir, o.dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("-C %s: no such directory", o.dir)
	}
	opened := make(chan *cache.Cache, 1)
	go func() { opened <- cache.Open() }()
	env, err := load.NewEnv(ctx, dir)
	if err != nil {
		return nil, err
	}
	// Only output that shows or applies fixes needs their safety.
	o.rules.Alternatives = o.format == jsonFormat || o.format == sarifFormat
	o.rules.Dossiers = o.fix || o.rules.Alternatives || o.format == textFormat && o.writeBaseline == "" && report.TerminalOf(c.Stdout) != nil
	l := &linter{Command: c, options: o}
	rules := o.rules
	rules.Severity = "" // a baseline is matched against all findings
	if l.checker, err = check.New(load.Config{Env: env, Tags: o.tags, Tests: o.tests, NoDeps: o.noDeps, Cache: <-opened}, rules); err != nil {
		return nil, err
	}
	switch {
	case o.baseline != "":
		l.accepted, err = baseline.Read(paths.Follow(dir, o.baseline))
	case o.writeBaseline != "":
		l.accepted, err = baseline.ReadOrNew(paths.Follow(dir, o.writeBaseline))
	}
	return l, err
}

// choose returns the findings that the user asked for, and judges their fixes.
func (l *linter) choose(ctx context.Context, result *check.Result) (*report.Report, error) {
	findings, notes := result.Findings, l.gaps(result)
	sources, err := finding.ReadSources(findings)
	if err != nil {
		return nil, err
	}
	if l.baseline != "" {
		notes = append(notes, l.staleEntries(result, sources)...)
		findings = l.accepted.Filter(findings, sources)
	}
	findings = slices.DeleteFunc(findings, func(f finding.Finding) bool {
		return l.rules.Severity == analyzer.Error && f.Severity != analyzer.Error
	})
	apply.WithholdForeign(findings, l.checker.Env)
	if l.rules.Dossiers {
		if err := vouch.Findings(ctx, l.checker, findings); err != nil {
			return nil, err
		}
	}
	return &report.Report{Findings: findings, Sources: sources, Errors: result.Errors, Notes: notes, Env: l.checker.Env}, nil
}

// show prints the findings. As in go vet, the formats for programs have no exit code for them.
func (l *linter) show(r *report.Report) (int, error) {
	l.stopProgress()
	switch l.format {
	case jsonFormat:
		return exitClean, r.JSON(l.Stdout)
	case sarifFormat:
		return exitClean, r.SARIF(l.Stdout)
	}
	code := exitClean
	if len(r.Findings) > 0 {
		code = exitFindings
	}
	if l.format == githubFormat {
		return code, r.GitHub(l.Stdout)
	}
	terminal := report.TerminalOf(l.Stdout)
	if terminal == nil {
		return code, r.Lines(l.Stdout)
	}
	if err := r.Excerpts(l.Stdout, terminal); err != nil || len(r.Findings) == 0 && len(r.Errors) > 0 {
		return code, err
	}
	summary := r.Summary(shell.Command(slices.Concat([]string{l.Name, "-fix"}, l.Args)...), l.rules.UnsafeFixes)
	if hint := l.builderHint(r.Findings); hint != "" {
		summary += "\n" + strings.TrimSpace(hint)
	}
	return code, l.print(summary + "\n")
}

// record writes the baseline.
func (l *linter) record(ctx context.Context, r *report.Report, analysed []string) error {
	l.stopProgress()
	if len(r.Errors) > 0 {
		return errors.New("the baseline was not written, as the errors above may hide findings")
	}
	l.accepted.Update(analysed, r.Findings, r.Sources)
	if err := l.accepted.Write(ctx); err != nil {
		return err
	}
	l.tell(l.writeBaseline + " records " + report.Count(l.accepted.Len(), "finding") + ".")
	return nil
}
