package analyzer_test

import (
	"cmp"
	"go/ast"
	"go/types"
	"os"
	"reflect"
	"testing"
	"time"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/analyzer"
)

// BenchmarkBesideTypeChecking type-checks and then analyses each package of the module in URLLINT_BENCH_DIR,
// as a driver does, and reports the analyzer's time as a share of the type checker's.
func BenchmarkBesideTypeChecking(b *testing.B) {
	config := &packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: cmp.Or(os.Getenv("URLLINT_BENCH_DIR"), "..")}
	roots, err := packages.Load(config, "./...")
	if err != nil {
		b.Fatal(err)
	}
	var checking, analysing time.Duration
	for b.Loop() {
		module := newModule()
		packages.Visit(roots, nil, func(pkg *packages.Package) {
			if pkg.Module == nil || !pkg.Module.Main {
				return
			}
			start := time.Now()
			pass := module.check(pkg)
			checked := time.Now()
			if _, err := analyzer.Analyzer.Run(pass); err != nil {
				b.Fatal(err)
			}
			checking, analysing = checking+checked.Sub(start), analysing+time.Since(checked)
		})
	}
	b.ReportMetric(100*analysing.Seconds()/checking.Seconds(), "%-of-type-checking")
}

// A module is a driver at its smallest: it holds the packages checked so far, and their facts.
type module struct {
	checked map[string]*types.Package
	facts   map[types.Object]analysis.Fact
}

func newModule() *module {
	return &module{map[string]*types.Package{}, map[types.Object]analysis.Fact{}}
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// check type-checks a package anew, whatever errors it has, and returns the pass that analyses it.
func (m *module) check(pkg *packages.Package) *analysis.Pass {
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Instances: map[*ast.Ident]types.Instance{}, Scopes: map[ast.Node]*types.Scope{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, FileVersions: map[*ast.File]string{},
	}
	var problems []types.Error
	config := types.Config{Error: func(err error) { problems = append(problems, err.(types.Error)) }, Importer: importerFunc(func(path string) (*types.Package, error) {
		if dep := pkg.Imports[path]; dep != nil {
			return cmp.Or(m.checked[dep.PkgPath], dep.Types), nil
		}
		return nil, os.ErrNotExist
	})}
	m.checked[pkg.PkgPath], _ = config.Check(pkg.PkgPath, pkg.Fset, pkg.Syntax, info)
	return &analysis.Pass{
		Fset: pkg.Fset, Files: pkg.Syntax, Pkg: m.checked[pkg.PkgPath], TypesInfo: info, Module: &analysis.Module{Path: pkg.Module.Path},
		TypeErrors: problems, ReadFile: os.ReadFile, Report: func(analysis.Diagnostic) {},
		ExportObjectFact: func(obj types.Object, fact analysis.Fact) { m.facts[obj] = fact },
		ImportObjectFact: func(obj types.Object, fact analysis.Fact) bool {
			stored, ok := m.facts[obj]
			if ok {
				reflect.ValueOf(fact).Elem().Set(reflect.ValueOf(stored).Elem())
			}
			return ok
		},
	}
}
