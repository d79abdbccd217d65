package parts

import (
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// UnlistedScheme returns constant text with which the string of a use can start, and whose scheme html/template
// refuses. It returns nil if there is none. The run has no literal if a template or another package spells it.
func UnlistedScheme(u *shape.Use) (run *Run) {
	u.Shape.AlwaysStarts(func(first *shape.Shape) bool {
		scheme, _, found := strings.Cut(strings.ToLower(first.Text), ":")
		if found && !strings.ContainsAny(scheme, "/ ") && scheme != "http" && scheme != "https" && scheme != "mailto" {
			run = &Run{Shape: first, To: len(scheme) + len(":"), Use: u}
		}
		return run == nil
	})
	return run
}
