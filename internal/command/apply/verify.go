package apply

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/command/check"
	"github.com/urllint/urllint/internal/command/finding"
)

// Verify returns an error unless the fixed files' packages load and type-check
// with their new contents. The error says what to do.
func Verify(ctx context.Context, findings []finding.Finding, contents map[string][]byte, checker check.Checker) error {
	checker.Overlay = contents
	// Like the patterns that gave the findings, a file stands for its package.
	result, err := checker.Check(ctx, slices.Sorted(maps.Keys(contents)))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		result = &check.Result{Errors: []string{err.Error()}}
	}
	if len(result.Errors) == 0 {
		return nil
	}
	if cause := strings.Join(result.Errors, "\n"); !strings.Contains(cause, fixes.BuilderPath) && err == nil || len(importers(findings)) == 0 {
		return fmt.Errorf("the fixed code would not compile; -diff shows it:\n%s", cause)
	}
	return errors.New(howToImport(checker.Env, importers(findings)))
}

// importers returns the directories of the modules whose fixes import the builder.
func importers(findings []finding.Finding) []string {
	var dirs []string
	for _, f := range findings {
		if f.Fix != nil && slices.ContainsFunc(f.Fix.Edits, addsBuilder) {
			dirs = append(dirs, f.ModuleDir)
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func addsBuilder(edit finding.Edit) bool { return strings.Contains(edit.New, fixes.BuilderPath) }
