package analyzer_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/model/known"
)

// importable are the packages that sources in these tests can import.
var importable = []string{
	"bytes", "crypto/sha256", "encoding/base64", "fmt", "io", "log", "net/http", "net/url", "os", "path", "path/filepath",
	"regexp", "sort", "strconv", "strings", "text/template", "time", known.BuilderPath,
}

var imports = sync.OnceValues(func() (map[string]*packages.Package, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, importable...)
	byPath := map[string]*packages.Package{}
	for _, pkg := range loaded {
		byPath[pkg.PkgPath] = pkg
	}
	return byPath, err
})

// check returns the pass for a package of one file, with its type errors.
func check(tb testing.TB, source string) *analysis.Pass {
	tb.Helper()
	deps, err := imports()
	if err != nil {
		tb.Fatal(err)
	}
	fset := token.NewFileSet()
	file, _ := parser.ParseFile(fset, "p.go", source, parser.ParseComments|parser.SkipObjectResolution|parser.AllErrors)
	pass := &analysis.Pass{
		Fset: fset, Files: []*ast.File{file}, Module: &analysis.Module{Path: "example.com/p"},
		TypesInfo: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Implicits: map[ast.Node]types.Object{}, Scopes: map[ast.Node]*types.Scope{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		},
		ReadFile:          func(string) ([]byte, error) { return []byte(source), nil },
		Report:            func(analysis.Diagnostic) {},
		ExportObjectFact:  func(types.Object, analysis.Fact) {},
		ImportPackageFact: func(*types.Package, analysis.Fact) bool { return false },
		ExportPackageFact: func(analysis.Fact) {},
	}
	config := types.Config{
		Error: func(err error) { pass.TypeErrors = append(pass.TypeErrors, err.(types.Error)) },
		Importer: importerFunc(func(path string) (*types.Package, error) {
			if dep := deps[path]; dep != nil {
				return dep.Types, nil
			}
			return nil, os.ErrNotExist
		}),
	}
	pass.Pkg, _ = config.Check("example.com/p", fset, pass.Files, pass.TypesInfo)
	return pass
}

func analyse(tb testing.TB, options analyzer.Options, pass *analysis.Pass) []analyzer.Finding {
	tb.Helper()
	options.UnsafeFixes = true
	a, err := analyzer.New(options)
	if err != nil {
		tb.Fatal(err)
	}
	result, err := a.Run(pass)
	if err != nil {
		tb.Fatal(err)
	}
	return result.(*analyzer.Result).Findings
}

func allRulesBut(ids ...string) analyzer.Options {
	return analyzer.Options{Enable: []string{"all"}, Disable: ids}
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }
