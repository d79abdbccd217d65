package main

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"runtime"
	"strings"
	"sync"
	"time"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/hostport"
	"golang.org/x/tools/go/analysis/passes/inspect"
	"golang.org/x/tools/go/analysis/passes/printf"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/check"
)

// compared are urllint, two of vet's analyzers, and the index of the syntax that nearly every analyzer requires.
var compared = []*analysis.Analyzer{analyzer.Analyzer, printf.Analyzer, hostport.Analyzer, inspect.Analyzer}

// shareTable returns each analyzer's time on the subjects' packages over the time
// of type-checking them: what it adds inside a driver that type-checks anyway.
func shareTable(ctx context.Context, subjects []*subject) (string, error) {
	var table strings.Builder
	table.WriteString("| Analyzer ÷ type-checking |")
	for _, a := range compared {
		fmt.Fprintf(&table, " %s |", a.Name)
	}
	table.WriteString("\n|---|" + strings.Repeat("--:|", len(compared)) + "\n")
	for _, s := range subjects {
		passes, err := passesOf(ctx, s)
		if err != nil {
			return "", fmt.Errorf("%s: %w", s.module, err)
		}
		fmt.Fprintf(&table, "| %s |", s.module)
		for _, a := range compared {
			share, err := shareOf(a, passes)
			if err != nil {
				return "", fmt.Errorf("%s on %s: %w", a.Name, s.module, err)
			}
			fmt.Fprintf(&table, " %.0f%% |", 100*share)
		}
		table.WriteString("\n")
	}
	return table.String(), nil
}

// passesOf returns a pass for each of the subject's packages, with the facts of its imports.
func passesOf(ctx context.Context, s *subject) (passes []analysis.Pass, err error) {
	var mu sync.Mutex
	keeper := *analyzer.Analyzer
	keeper.Run = func(pass *analysis.Pass) (any, error) {
		mu.Lock()
		defer mu.Unlock()
		kept := *pass
		kept.TypesInfo, kept.Report = nil, func(analysis.Diagnostic) {}
		kept.ExportObjectFact = func(types.Object, analysis.Fact) {}
		kept.ExportPackageFact = func(analysis.Fact) {}
		kept.Fset = token.NewFileSet() // the checker's own lets go of the files
		for _, file := range pass.Files {
			kept.Fset.AddExistingFiles(pass.Fset.File(file.FileStart))
		}
		passes = append(passes, kept)
		return analyzer.Analyzer.Run(pass)
	}
	checker := check.Checker{Config: s.config, Analyzer: &keeper}
	result, err := checker.Check(ctx, []string{"./..."})
	if err == nil && len(result.Errors) > 0 {
		err = errors.New(strings.Join(result.Errors, "\n"))
	}
	return passes, err
}

// shareOf type-checks and analyses one package after the other, three times over.
func shareOf(a *analysis.Analyzer, passes []analysis.Pass) (_ float64, err error) {
	var checking, analysing time.Duration
	for range 3 {
		runtime.GC()
		for _, pass := range passes {
			config := types.Config{Importer: importsOf{pass.Pkg}, Sizes: pass.TypesSizes}
			pass.TypesInfo, pass.ResultOf = check.NewInfo(), map[*analysis.Analyzer]any{}
			start := time.Now()
			if pass.Pkg, err = config.Check(pass.Pkg.Path(), pass.Fset, pass.Files, pass.TypesInfo); err != nil {
				return 0, err
			}
			checked := time.Now()
			if err := runWithRequired(a, pass); err != nil {
				return 0, err
			}
			checking, analysing = checking+checked.Sub(start), analysing+time.Since(checked)
		}
	}
	return float64(analysing) / float64(checking), nil
}

func runWithRequired(a *analysis.Analyzer, pass analysis.Pass) (err error) {
	if _, done := pass.ResultOf[a]; done {
		return nil
	}
	for _, required := range a.Requires {
		if err := runWithRequired(required, pass); err != nil {
			return err
		}
	}
	pass.Analyzer = a
	pass.ResultOf[a], err = a.Run(&pass)
	return err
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
