package check

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"runtime"
	"runtime/debug"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/declarations"
)

// share is how much source one processor may have under analysis. A larger package
// takes several shares, as its syntax and types need some thirty times its size.
const share = 2 << 20

func budget() int64 { return int64(runtime.GOMAXPROCS(0)+1) * share }

// analyse type-checks the whole package and runs the analyzer on it.
func (u *unit) analyse() *outcome {
	weight := min(max(u.size, share), budget())
	if err := u.run.analyses.Acquire(u.run.ctx, weight); err != nil {
		return &outcome{errors: []string{err.Error()}}
	}
	defer u.run.analyses.Release(weight)

	surface, texts := cache.NewHash(), map[string][]byte{}
	files, problems := u.parse(parser.ParseComments, func(path string, text []byte) []byte {
		surface.AddKey(path, cache.Sum(declarations.Skim(text)))
		texts[path] = text
		return text
	})
	pass, problems := u.newPass(files, problems)
	pass.ReadFile = func(path string) ([]byte, error) {
		if text, ok := texts[path]; ok {
			return text, nil
		}
		return nil, fmt.Errorf("%s is not a file of %s", path, u.Path)
	}
	result := &outcome{errors: problems}
	if len(files) > 0 {
		if err := u.runPass(pass, result); err != nil {
			result.errors = append(result.errors, fmt.Sprintf("%s: %v", u.Path, err))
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
		TypesInfo:  NewInfo(),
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

// NewInfo returns room for the type information that drivers give an analyzer.
func NewInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Scopes:       map[ast.Node]*types.Scope{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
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
