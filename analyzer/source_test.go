package analyzer_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/fixes"
)

// importable are the packages that sources in these tests can import.
var importable = []string{
	"bytes", "crypto/sha256", "encoding/base64", "fmt", "io", "log", "net/http", "net/url", "os", "path", "path/filepath",
	"regexp", "sort", "strconv", "strings", "text/template", "time", fixes.BuilderPath,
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
	pass := newModule().check(&packages.Package{
		PkgPath: "example.com/p", Fset: fset, Syntax: []*ast.File{file}, Imports: deps, Module: &packages.Module{Path: "example.com/p"},
	})
	pass.ReadFile = func(name string) ([]byte, error) {
		if name != "p.go" {
			return nil, os.ErrNotExist
		}
		return []byte(source), nil
	}
	return pass
}

func analyse(tb testing.TB, options analyzer.Options, pass *analysis.Pass) []analyzer.Finding {
	tb.Helper()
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
