package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/flow/summary"
	"github.com/urllint/urllint/internal/model/follow"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// An importer answers questions about other packages, and remembers the answers.
type importer struct {
	pass     *analysis.Pass
	followed follow.Scope
	origins  map[*types.Package]origin
	facts    map[types.Object]*imported
	answer   Fact // room for the driver's answer
}

func newImporter(pass *analysis.Pass, followed follow.Scope) importer {
	return importer{pass: pass, followed: followed, origins: map[*types.Package]origin{}, facts: map[types.Object]*imported{}}
}

// imported is a Fact with its summary rebuilt.
type imported struct {
	summary     *summary.Summary
	urls, takes bool
}

// importFact returns the fact about an object of a followed package, or nil.
func (p *importer) importFact(obj types.Object) *imported {
	if !p.origin(obj.Pkg()).sibling {
		return nil
	}
	fact, ok := p.facts[obj]
	if !ok {
		if p.pass.ImportObjectFact(obj, &p.answer) {
			fact = &imported{p.answer.Import(), p.answer.URLs, p.answer.Takes}
		}
		p.facts[obj] = fact
	}
	return fact
}

// importValue returns what a field, variable or type of another package holds, or nil.
func (p *importer) importValue(obj types.Object) *shape.Shape {
	if fact := p.importFact(obj); fact != nil {
		return fact.summary.Results[0]
	}
	return nil
}

// imports reports whether the package imports another, at any major version.
func (p *importer) imports(path string) bool {
	return slices.ContainsFunc(p.pass.Pkg.Imports(), func(pkg *types.Package) bool { return known.Unversioned(pkg.Path()) == path })
}
