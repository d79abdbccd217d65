// Package plugin registers urllint as a module plugin of golangci-lint v2.
package plugin

import (
	"crypto/rand"
	"fmt"
	"os"
	"slices"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/vouch"
)

func init() { register.Plugin("urllint", newLinter) }

// settings is linters.settings.custom.urllint.settings in .golangci.yml.
type settings struct {
	Enable      []string          `json:"enable"`
	Disable     []string          `json:"disable"`
	Style       string            `json:"style"`
	Severity    analyzer.Severity `json:"severity"`
	Follow      []string          `json:"follow"`
	Generated   bool              `json:"generated"`
	UnsafeFixes bool              `json:"unsafe-fixes"`
}

type linter struct{ analyzer *analysis.Analyzer }

func newLinter(config any) (register.LinterPlugin, error) {
	s, err := register.DecodeSettings[settings](config)
	if err != nil {
		return nil, fmt.Errorf("%w (urllint takes the lists enable, disable and follow, the strings style and severity and the booleans generated and unsafe-fixes)", err)
	}
	a, err := analyzer.New(analyzer.Options{
		Enable: s.Enable, Disable: s.Disable, Style: s.Style, Severity: s.Severity, Follow: s.Follow, Generated: s.Generated, UnsafeFixes: s.UnsafeFixes,
		SkipDependencies: true, Vouch: vouch.ForDriver(),
	})
	if err != nil {
		return nil, err
	}
	return linter{a}, nil
}

func (l linter) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	if !slices.Contains(os.Args, "--fix") && !slices.Contains(os.Args, "--fix=true") {
		return []*analysis.Analyzer{l.analyzer}, nil
	}
	// golangci-lint caches a package's fixes under its text, its imports and the names of the analyzers. Which fixes are safe
	// also depends on the package's callers, so an analyzer with a new name keeps --fix from using that cache.
	uncached := &analysis.Analyzer{Name: "urllint" + rand.Text(), Doc: "do nothing", Run: func(*analysis.Pass) (any, error) { return nil, nil }}
	return []*analysis.Analyzer{l.analyzer, uncached}, nil
}

func (linter) GetLoadMode() string { return register.LoadModeTypesInfo }
