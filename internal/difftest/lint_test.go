package difftest

import (
	"cmp"
	_ "embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/difftest/gen"
	"github.com/urllint/urllint/internal/model/known"
)

//go:embed testdata/support.go
var support string

// importable holds the packages that generated code and its fixes import.
type importable map[string]*types.Package

func (all importable) Import(path string) (*types.Package, error) {
	if all[path] == nil {
		return nil, fmt.Errorf("%s is not loaded", path)
	}
	return all[path], nil
}

var loadImports = sync.OnceValues(func() (importable, error) {
	others := []string{known.BuilderPath, "embed", "errors", "io", "os", "path", "path/filepath", "slices", "github.com/urllint/urllint/internal/version"}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, append(others, gen.Packages...)...)
	all := importable{}
	for _, pkg := range loaded {
		all[pkg.PkgPath] = pkg.Types
	}
	return all, err
})

// typeCheck returns a pass over a generated file, which comes first, and the support file.
func typeCheck(source string) (*analysis.Pass, error) {
	imports, err := loadImports()
	if err != nil {
		return nil, err
	}
	sources := map[string]string{"generated.go": source, "support.go": support}
	pass := &analysis.Pass{
		Fset: token.NewFileSet(),
		TypesInfo: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
			Scopes: map[ast.Node]*types.Scope{}, Instances: map[*ast.Ident]types.Instance{},
		},
		Module:            &analysis.Module{Path: "example.com/subject"},
		ReadFile:          func(name string) ([]byte, error) { return []byte(sources[name]), nil },
		Report:            func(analysis.Diagnostic) {},
		ImportObjectFact:  func(types.Object, analysis.Fact) bool { return false },
		ImportPackageFact: func(*types.Package, analysis.Fact) bool { return false },
		ExportObjectFact:  func(types.Object, analysis.Fact) {},
		ExportPackageFact: func(analysis.Fact) {},
	}
	for _, name := range []string{"generated.go", "support.go"} {
		file, err := parser.ParseFile(pass.Fset, name, sources[name], parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		pass.Files = append(pass.Files, file)
	}
	pass.Pkg, err = (&types.Config{Importer: imports}).Check(pass.Module.Path, pass.Fset, pass.Files, pass.TypesInfo)
	return pass, err
}

type edit struct {
	start, end int
	text       string
}

type finding struct {
	function string // that it is in, or whose helper it is in
	rule     string
	message  string
	fixes    int
	edits    []edit
}

var functionName = regexp.MustCompile(`F\d+x\d+`)

func lint(source string, options analyzer.Options) ([]finding, error) {
	pass, err := typeCheck(source)
	if err != nil {
		return nil, err
	}
	if pass.Analyzer, err = analyzer.New(options); err != nil {
		return nil, err
	}
	offset := pass.Fset.File(pass.Files[0].Pos()).Offset
	var findings []finding
	pass.Report = func(d analysis.Diagnostic) {
		f := finding{rule: d.Category, message: d.Message, fixes: len(d.SuggestedFixes)}
		for _, decl := range pass.Files[0].Decls {
			if decl.Pos() <= d.Pos && d.Pos < decl.End() {
				f.function = functionName.FindString(source[offset(decl.Pos()):])
			}
		}
		for _, fix := range d.SuggestedFixes {
			for _, e := range fix.TextEdits {
				f.edits = append(f.edits, edit{offset(e.Pos), offset(e.End), string(e.NewText)})
			}
		}
		findings = append(findings, f)
	}
	_, err = pass.Analyzer.Run(pass)
	return findings, err
}

// apply makes the edits as they are, and equal ones once. It is as strict as the strictest driver:
// two different edits may not even insert at the same offset.
func apply(source string, findings []finding) (string, error) {
	var edits []edit
	for _, f := range findings {
		edits = append(edits, f.edits...)
	}
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end, strings.Compare(a.text, b.text)) })
	var out strings.Builder
	last := edit{start: -1}
	for _, e := range slices.Compact(edits) {
		if e.start < last.end || e.start == last.start && e.end == last.end {
			return "", fmt.Errorf("edits overlap: %#v and %#v", last, e)
		}
		out.WriteString(source[last.end:e.start] + e.text)
		last = e
	}
	return out.String() + source[last.end:], nil
}
