package check

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"runtime/debug"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/declarations"
)

// analyse type-checks the whole package and runs the analyzer on it.
func (u *unit) analyse() *outcome {
	u.run.analyses <- struct{}{}
	defer func() { <-u.run.analyses }()

	surface := cache.NewHash()
	files, problems := u.parse(parser.ParseComments, func(path string, text []byte) []byte {
		surface.AddKey(path, cache.Sum(declarations.Skim(text)))
		return text
	})
	pass, problems := u.newPass(files, problems)
	result := &outcome{errors: problems}
	if len(files) > 0 {
		if err := u.runPass(pass, result); err != nil {
			result.errors = append(result.errors, fmt.Sprintf("%s: %v", u.Path, err))
		}
	}
	if len(result.errors) > 0 {
		for i := range result.Findings {
			result.Findings[i].Withhold("its package has errors")
		}
	}
	result.Surface = surface.AddKey("facts", cache.Sum(result.Facts)).Key()
	return result
}

func (u *unit) newPass(files []*ast.File, parseErrors []string) (pass *analysis.Pass, problems []string) {
	pass = &analysis.Pass{
		Analyzer:   u.run.Analyzer,
		Fset:       u.run.fset,
		Files:      files,
		TypesSizes: u.run.sizes,
		Module:     new(analysis.Module),
		ReadFile:   u.read,
		TypesInfo: &types.Info{
			Types:        map[ast.Expr]types.TypeAndValue{},
			Defs:         map[*ast.Ident]types.Object{},
			Uses:         map[*ast.Ident]types.Object{},
			Implicits:    map[ast.Node]types.Object{},
			Instances:    map[*ast.Ident]types.Instance{},
			Scopes:       map[ast.Node]*types.Scope{},
			Selections:   map[*ast.SelectorExpr]*types.Selection{},
			FileVersions: map[*ast.File]string{},
		},
	}
	config := new(types.Config)
	if m := u.Module; m != nil {
		pass.Module = &analysis.Module{Path: m.Path, Version: m.Version, GoVersion: m.GoVersion, Dir: m.Dir, Main: m.Main}
		if m.GoVersion != "" {
			config.GoVersion = "go" + m.GoVersion
		}
	}
	pass.Pkg, problems = u.typeCheck(config, files, pass.TypesInfo, parseErrors)
	return pass, problems
}

// runPass runs the analyzer and stores what it finds in result.
func (u *unit) runPass(pass *analysis.Pass, result *outcome) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
	}()
	var reported []analysis.Diagnostic
	pass.Report = func(d analysis.Diagnostic) { reported = append(reported, d) }
	facts := u.connectFacts(pass)
	returned, err := pass.Analyzer.Run(pass)
	if err != nil {
		return err
	}
	if err := u.record(pass, reported, returned.(*analyzer.Result), result); err != nil {
		return err
	}
	result.Facts, err = facts.encode()
	return err
}
