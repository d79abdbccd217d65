// Package analyzer finds wrongly built URLs and suggests their repair.
package analyzer

import (
	"go/token"
	"reflect"

	"golang.org/x/tools/go/analysis"
)

// Options are the settings of an analyzer.
type Options struct {
	Enable, Disable  []string
	Style            string
	SkipDependencies bool
}

// Result is what the analyzer returns for a package.
type Result struct {
	Findings      []Finding
	PassedEscaped map[string]token.Pos
}

// A Finding is a diagnostic with what only the standalone command can use.
type Finding struct {
	analysis.Diagnostic
	Severity Severity
	Escapes  []string
}

// Analyzer is the analyzer with default settings.
var Analyzer, _ = New(Options{})

// Rules lists the rules.
func Rules() []Rule { return nil }

// New returns an analyzer with the given settings.
func New(Options) (*analysis.Analyzer, error) {
	return &analysis.Analyzer{
		Name:             "urllint",
		Doc:              "find wrongly built URLs",
		RunDespiteErrors: true,
		ResultType:       reflect.TypeFor[*Result](),
		Run:              func(*analysis.Pass) (any, error) { return &Result{}, nil },
	}, nil
}
