// Package flow follows strings through a package: it reduces the ways of building them to shapes,
// and records where each shape ends up.
package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// A Program is what flow learns about one package.
type Program struct {
	Uses    []shape.Use
	Refs    *refs.Index
	Signing bool // it names a scheme that signs a canonical query

	pass      *analysis.Pass
	info      *types.Info
	module    string
	escaped   map[types.Object]string // by directive
	functions []*function
	declared  map[types.Object]*function
	aliases   map[types.Object]types.Object // variables that hold a named function
	callees   map[types.Object]*callee
	globals   map[types.Object]*global
	order     []*global
	members   map[*types.Var]*member
	typed     map[*types.TypeName]*shape.Shape
	enums     map[*types.Package]map[*types.TypeName][]*types.Const
	exposed   map[types.Type]bool
	reflected map[*types.Var]bool // exported fields that other code can set
	abstract  map[string]bool     // the unexported methods of interfaces
	patterns  map[string]*pattern
	templates templates
	depth     int // of functions being run
}

// Analyze follows the strings of a package. Escaped holds the part for which directives declare objects encoded.
func Analyze(pass *analysis.Pass, escaped map[types.Object]string) *Program {
	p := &Program{
		Refs: refs.New(pass.Files, pass.TypesInfo), pass: pass, info: pass.TypesInfo, module: moduleOf(pass), escaped: escaped,
		declared: map[types.Object]*function{}, aliases: map[types.Object]types.Object{}, callees: map[types.Object]*callee{},
		globals: map[types.Object]*global{}, members: map[*types.Var]*member{}, typed: map[*types.TypeName]*shape.Shape{},
		enums: map[*types.Package]map[*types.TypeName][]*types.Const{}, exposed: map[types.Type]bool{},
		reflected: map[*types.Var]bool{}, abstract: map[string]bool{}, patterns: map[string]*pattern{},
	}
	for _, file := range pass.Files {
		p.declare(file)
	}
	for _, g := range p.order {
		p.initialize(g)
	}
	for i := 0; i < len(p.functions); i++ {
		p.run(p.functions[i], nil)
	}
	p.finish()
	return p
}

// declare registers a file's top-level declarations, so that each can be run when it is first needed.
func (p *Program) declare(file *ast.File) {
	test := p.InTest(file.FileStart)
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if obj, ok := p.info.Defs[decl.Name].(*types.Func); ok && decl.Body != nil {
				fn := p.newFunction(obj, obj.Signature(), decl.Body, test)
				if recv := obj.Signature().Recv(); recv != nil {
					fn.Receiver = known.TypeName(recv.Type())
				}
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					p.declareGlobals(spec, decl.Tok == token.CONST, test)
				case *ast.TypeSpec:
					p.declareType(spec)
				}
			}
		}
	}
}

func (p *Program) declareType(spec *ast.TypeSpec) {
	obj := p.info.Defs[spec.Name]
	if obj == nil {
		return
	}
	if iface, ok := obj.Type().Underlying().(*types.Interface); ok {
		for method := range iface.ExplicitMethods() {
			p.abstract[method.Name()] = true
		}
	}
	if obj.Exported() && p.pass.Pkg.Name() != "main" {
		p.expose(obj.Type())
	}
}

// finish settles what depends on the whole package: which cells are open, and which results leave it.
func (p *Program) finish() {
	for _, fn := range p.functions {
		p.release(fn)
	}
	for v, m := range p.members {
		if m.cell != nil && p.reflected[v] {
			m.cell.Open = true
		}
	}
	for _, g := range p.order {
		p.publish(g)
	}
	p.templates.resolve(p)
}

// InTest reports whether pos is in a test file.
func (p *Program) InTest(pos token.Pos) bool {
	file := p.pass.Fset.File(pos)
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}

// imports reports whether the package imports another, at any major version.
func (p *Program) imports(path string) bool {
	return slices.ContainsFunc(p.pass.Pkg.Imports(), func(pkg *types.Package) bool { return known.Unversioned(pkg.Path()) == path })
}

// public reports whether code outside the package can name obj.
func (p *Program) public(obj types.Object) bool {
	return obj.Exported() && p.pass.Pkg.Name() != "main"
}
