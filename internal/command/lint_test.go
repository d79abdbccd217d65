package command

import (
	"fmt"
	"testing"

	"github.com/urllint/urllint/internal/command/check"
)

func TestConsequencesAreCounted(t *testing.T) {
	var errs []string
	for i := range 25 {
		errs = append(errs, fmt.Sprintf("example.com/p%d: %s", i, check.ImportFailed))
	}
	const cause = "a.go:3:8: no required module provides package example.com/gone"
	shown := abridged(append(errs, cause))
	if len(shown) != 12 || shown[0] != cause || shown[11] != "15 more packages: "+check.ImportFailed {
		t.Errorf("got %q", shown)
	}
}
