// Package plugin registers urllint as a module plugin of golangci-lint v2.
package plugin

import (
	"fmt"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/analyzer"
)

func init() { register.Plugin("urllint", newLinter) }

// settings is linters.settings.custom.urllint.settings in .golangci.yml.
type settings struct {
	Enable    []string `json:"enable"`
	Disable   []string `json:"disable"`
	Style     string   `json:"style"`
	Follow    []string `json:"follow"`
	Generated bool     `json:"generated"`
}

type linter struct{ analyzer *analysis.Analyzer }

func newLinter(config any) (register.LinterPlugin, error) {
	s, err := register.DecodeSettings[settings](config)
	if err != nil {
		return nil, fmt.Errorf("%w (urllint takes the lists enable, disable and follow, the string style and the boolean generated)", err)
	}
	a, err := analyzer.New(analyzer.Options{
		Enable: s.Enable, Disable: s.Disable, Style: s.Style, Follow: s.Follow, Generated: s.Generated, SkipDependencies: true,
	})
	if err != nil {
		return nil, err
	}
	return linter{a}, nil
}

func (l linter) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	return []*analysis.Analyzer{l.analyzer}, nil
}

func (linter) GetLoadMode() string { return register.LoadModeTypesInfo }
