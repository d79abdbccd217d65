package apply

import (
	"context"
	"fmt"
	"strings"

	"github.com/urllint/urllint/internal/command/check"
)

// Verify returns an error unless the code behind result still loads and type-checks
// with contents.
func Verify(ctx context.Context, checker *check.Checker, result *check.Result, contents map[string][]byte) error {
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
	return fmt.Errorf("the fixed code would not compile; -diff shows it:\n%s", strings.Join(gained, "\n"))
}
