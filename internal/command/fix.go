package command

import (
	"cmp"
	"context"
	"fmt"

	"github.com/urllint/urllint/internal/command/apply"
	"github.com/urllint/urllint/internal/command/atomicfile"
	"github.com/urllint/urllint/internal/command/check"
	"github.com/urllint/urllint/internal/command/finding"
	"github.com/urllint/urllint/internal/command/report"
)

// applyFixes writes the fixes that are safe, or prints them as a patch, and lists
// the findings that remain.
func (l *linter) applyFixes(ctx context.Context, r *report.Report, result *check.Result) error {
	if err := apply.WithholdEscapedInModules(ctx, r.Findings, l.checker); err != nil {
		return err
	}
	contents, overlaps := apply.Contents(r.Findings, r.Sources)
	if overlaps > 0 {
		r.Errors = append(r.Errors, "urllint: some fixes overlap; run -fix again to apply more")
	}
	var obstacle error
	if len(contents) > 0 {
		obstacle = apply.Verify(ctx, &l.checker, result, r.Findings, contents)
	}
	l.stopProgress()
	if err := ctx.Err(); err != nil {
		return err
	}

	if l.diff {
		err := r.Diff(l.Stdout, contents, report.TerminalOf(l.Stdout))
		l.listUnfixed(r)
		if obstacle != nil {
			l.tell("urllint: -fix would write nothing: " + obstacle.Error())
		}
		return err
	}
	if obstacle != nil {
		return fmt.Errorf("nothing was written: %w", obstacle)
	}
	if err := write(ctx, r.Findings, contents); err != nil {
		return err
	}
	if unfixed := l.listUnfixed(r); len(r.Findings) > 0 {
		l.tell(fmt.Sprintf("Fixed %d of %s in %s.", len(r.Findings)-unfixed, report.Count(len(r.Findings), "finding"), report.Count(len(contents), "file")))
	}
	return nil
}

// write stores contents, unless someone has saved one of the files in the meantime.
func write(ctx context.Context, findings []finding.Finding, contents map[string][]byte) error {
	if _, err := finding.ReadSources(findings); err != nil {
		return err
	}
	return atomicfile.Write(ctx, contents)
}

func (l *linter) listUnfixed(r *report.Report) (count int) {
	for _, f := range r.Findings {
		if f.Fix == nil {
			reason := cmp.Or(f.Withheld, "no edit is safe here; see urllint explain "+f.Rule)
			l.tell(r.Line(&f) + "\n\tnot fixed: " + report.Printable(reason))
			count++
		}
	}
	return count
}
