package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/command/check"
	"github.com/urllint/urllint/internal/command/finding"
)

// Verify returns an error unless the code behind result still loads and type-checks
// with contents, which come from the fixes of findings. The error says what to do.
func Verify(ctx context.Context, checker *check.Checker, result *check.Result, findings []finding.Finding, contents map[string][]byte) error {
	gained, err := checker.NewErrors(ctx, result, contents)
	if err != nil {
		return fmt.Errorf("the fixed code does not load: %w", err)
	}
	if len(gained) == 0 {
		return nil
	}
	for i := range gained {
		gained[i] = checker.Env.Shorten(gained[i])
	}
	cause := strings.Join(gained, "\n")
	if dirs := importers(findings); len(dirs) > 0 && strings.Contains(cause, check.ImportFailed) {
		return errors.New(howToImport(checker.Env, dirs))
	}
	return fmt.Errorf("the fixed code would not compile; -diff shows it:\n%s", cause)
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
