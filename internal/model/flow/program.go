// Package flow follows strings through a package: it reduces the ways of building them to shapes,
// and records where each shape ends up.
package flow

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"

	"github.com/urllint/urllint/internal/model/follow"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// A Program is what flow learns about one package.
type Program struct {
	Uses    []shape.Use
	Refs    *refs.Index
	Signing bool // it names a scheme that signs a canonical query

	pass     *analysis.Pass
	info     *types.Info
	followed follow.Scope
	escaped  map[types.Object]string // by directive
	agenda
	templates templates
	keyed     []*shape.Cell // the parameters whose keys are used
	depth     int           // of functions being run

	// What the package declares.
	functions        []*function
	declared         map[types.Object]*function
	order            []*global
	globals          map[types.Object]*global
	aliases          map[types.Object]types.Object // variables that hold a declared function
	stringTypes      []*types.TypeName             // that other packages can use
	interfaceMethods []*types.Func
	abstract         map[string]bool        // their names
	methods          map[string][]*function // the other methods that return a string
	private          map[types.Object]bool  // exported fields that only its statements set
	converted        map[types.Object]bool  // fields that a conversion or a decoder sets

	// What has been looked up.
	origins    map[*types.Package]origin
	facts      map[types.Object]*Fact
	keys       map[types.Object]string
	paths      objectpath.Encoder
	answer     Fact // room for the driver's answer
	members    map[*types.Var]*member
	typed      map[*types.Named]*shape.Shape
	enums      map[*types.Package]map[*types.TypeName][]*types.Const
	dispatched map[types.Object]*shape.Shape
	patterns   map[string]*pattern
}

// An Extent tells which functions are run. It changes only the time that is taken.
type Extent uint8

const (
	Surveyed   Extent = iota // those that have to do with URLs
	Exhaustive               // all
)

// Analyze follows the strings of a package. Escaped holds the part for which directives declare objects encoded,
// and named the packages that are followed beside the user's own.
func Analyze(pass *analysis.Pass, escaped map[types.Object]string, named follow.Scope, extent Extent) *Program {
	p := &Program{
		Refs: refs.New(pass.Files, pass.TypesInfo), pass: pass, info: pass.TypesInfo, followed: followedFrom(pass, named), escaped: escaped,
		agenda:   agenda{mentions: map[types.Object][]*function{}, visited: map[*shape.Shape]bool{}},
		declared: map[types.Object]*function{}, globals: map[types.Object]*global{}, aliases: map[types.Object]types.Object{},
		abstract: map[string]bool{}, private: map[types.Object]bool{}, converted: map[types.Object]bool{},
		methods: map[string][]*function{}, dispatched: map[types.Object]*shape.Shape{},
		origins: map[*types.Package]origin{}, facts: map[types.Object]*Fact{}, keys: map[types.Object]string{}, members: map[*types.Var]*member{}, typed: map[*types.Named]*shape.Shape{},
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
		if extent == Exhaustive || fn.interestsImporters() {
			p.want(fn)
		}
		s.survey(fn)
	}
	p.wantExportedValues()
	p.work()
	p.dispatchExported()
	p.resolveTemplates()
	p.finish()
	return p
}

// finish settles what depends on the whole package: which cells are open, and which results leave it.
func (p *Program) finish() {
	for _, fn := range p.functions {
		p.release(fn)
	}
	p.resolveKeys()
	for v, m := range p.members {
		if m.cell != nil && v.IsField() && (v.Exported() && !p.private[v] || p.converted[v]) {
			m.cell.Open = true
			m.cell.Owned = m.cell.Owned && len(m.cell.Stores()) > 0 && !p.converted[v] && !p.isTagged(v)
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
