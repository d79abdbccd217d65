package main

import (
	"context"
	"errors"
	"go/types"
	"strings"
	"sync"
	"time"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/check"
)

// analyzerShare returns the analyzer's time on the subject's packages over the time
// of type-checking them: what it adds inside a driver that type-checks anyway.
func analyzerShare(ctx context.Context, s *subject) (float64, error) {
	var (
		mu                  sync.Mutex
		checking, analysing time.Duration
	)
	timed := *analyzer.Analyzer
	timed.Run = func(pass *analysis.Pass) (any, error) {
		mu.Lock()
		defer mu.Unlock()
		start := time.Now()
		config := types.Config{Importer: importsOf{pass.Pkg}, Sizes: pass.TypesSizes}
		if _, err := config.Check(pass.Pkg.Path(), pass.Fset, pass.Files, check.NewInfo()); err != nil {
			return nil, err
		}
		checked := time.Now()
		result, err := analyzer.Analyzer.Run(pass)
		checking += checked.Sub(start)
		analysing += time.Since(checked)
		return result, err
	}
	checker := check.Checker{Config: s.config, Analyzer: &timed}
	result, err := checker.Check(ctx, []string{"./..."})
	if err != nil {
		return 0, err
	}
	if len(result.Errors) > 0 {
		return 0, errors.New(strings.Join(result.Errors, "\n"))
	}
	return float64(analysing) / float64(checking), nil
}

// importsOf is an importer of what a package has imported before.
type importsOf struct{ pkg *types.Package }

func (i importsOf) Import(path string) (*types.Package, error) {
	for _, imported := range i.pkg.Imports() {
		if imported.Path() == path {
			return imported, nil
		}
	}
	return nil, errors.New("not imported before")
}
