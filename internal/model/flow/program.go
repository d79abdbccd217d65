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
	"golang.org/x/tools/go/types/objectpath"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// A Program is what flow learns about one package.
type Program struct {
	Uses    []shape.Use
	Refs    *refs.Index
	Signing bool // it names a scheme that signs a canonical query

	pass    *analysis.Pass
	info    *types.Info
	module  string
	escaped map[types.Object]string // by directive
	agenda
	templates templates
	depth     int // of functions being run

	// What the package declares.
	functions   []*function
	declared    map[types.Object]*function
	order       []*global
	globals     map[types.Object]*global
	aliases     map[types.Object]types.Object // variables that hold a function of another package
	stringTypes []*types.TypeName             // that other packages can use
	abstract    map[string]bool               // the methods of its interfaces
	private     map[types.Object]bool         // exported fields that only its statements set
	converted   map[types.Object]bool         // fields that a conversion sets

	// What has been looked up.
	origins  map[*types.Package]origin
	facts    map[types.Object]*Fact
	paths    objectpath.Encoder
	imported Fact // room for the driver's answer
	members  map[*types.Var]*member
	typed    map[*types.TypeName]*shape.Shape
	enums    map[*types.Package]map[*types.TypeName][]*types.Const
	patterns map[string]*pattern
}

// Analyze follows the strings of a package. Escaped holds the part for which directives declare objects encoded.
func Analyze(pass *analysis.Pass, escaped map[types.Object]string) *Program {
	p := &Program{
		Refs: refs.New(pass.Files, pass.TypesInfo), pass: pass, info: pass.TypesInfo, module: moduleOf(pass), escaped: escaped,
		agenda:   agenda{mentions: map[types.Object][]*function{}, visited: map[*shape.Shape]bool{}},
		declared: map[types.Object]*function{}, globals: map[types.Object]*global{}, aliases: map[types.Object]types.Object{},
		abstract: map[string]bool{}, private: map[types.Object]bool{}, converted: map[types.Object]bool{},
		origins: map[*types.Package]origin{}, facts: map[types.Object]*Fact{}, members: map[*types.Var]*member{}, typed: map[*types.TypeName]*shape.Shape{},
		enums: map[*types.Package]map[*types.TypeName][]*types.Const{}, patterns: map[string]*pattern{},
	}
	s := &surveyor{Program: p}
	for _, file := range pass.Files {
		s.declare(file)
	}
	for _, g := range p.order {
		s.survey(g.fn)
	}
	for _, fn := range p.functions {
		if fn.interestsImporters() {
			p.want(fn)
		}
		s.survey(fn)
	}
	p.wantExportedValues()
	p.work()
	p.resolveTemplates()
	p.finish()
	return p
}

// declare registers a file's top-level declarations, so that each can be run when it is first needed.
func (s *surveyor) declare(file *ast.File) {
	test := s.InTest(file.FileStart)
	functions, globals := len(s.functions), len(s.order)
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if obj, ok := s.info.Defs[decl.Name].(*types.Func); ok && decl.Body != nil {
				s.newFunction(obj, obj.Signature(), decl.Body, test)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					s.declareGlobals(spec, decl.Tok == token.CONST, test)
				case *ast.TypeSpec:
					s.declareType(spec)
				}
			}
		}
	}
	for _, fn := range s.functions[functions:] {
		if !fn.open {
			s.watched.add(fn.Name)
		}
	}
	for _, g := range s.order[globals:] {
		s.watched.add(g.obj.Name())
	}
}

func (p *Program) declareType(spec *ast.TypeSpec) {
	public := spec.Name.IsExported()
	switch t := spec.Type.(type) {
	case *ast.InterfaceType:
		for _, method := range t.Methods.List {
			for _, name := range method.Names {
				p.abstract[name.Name] = true
			}
		}
	case *ast.StructType:
		if !public {
			p.declareStruct(t)
		}
	default:
		if obj, ok := p.info.Defs[spec.Name].(*types.TypeName); ok && public && isString(obj.Type()) {
			p.stringTypes = append(p.stringTypes, obj)
		}
	}
}

// finish settles what depends on the whole package: which cells are open, and which results leave it.
func (p *Program) finish() {
	for _, fn := range p.functions {
		p.release(fn)
	}
	for v, m := range p.members {
		if m.cell != nil && v.IsField() && (v.Exported() && !p.private[v] || p.converted[v]) {
			m.cell.Open = true
		}
	}
	for _, g := range p.order {
		p.publish(g)
	}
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
