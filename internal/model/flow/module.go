package flow

import (
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/follow"
	"github.com/urllint/urllint/internal/model/known"
)

// IsStandard reports whether the package is in the standard library.
func IsStandard(pass *analysis.Pass) bool {
	if pass.Module != nil && pass.Module.Path != "" {
		return pass.Module.Path == "std" || pass.Module.Path == "cmd"
	}
	return known.IsStandard(pass.Pkg.Path())
}

// An origin is what is known of the package that declares something.
type origin struct {
	known.Library
	sibling bool // it is another package into which values are followed
}

func (p *importer) origin(pkg *types.Package) origin {
	o, ok := p.origins[pkg]
	if !ok {
		o = origin{known.LibraryOf(pkg), pkg != nil && pkg != p.pass.Pkg && p.followed.Has(pkg.Path())}
		p.origins[pkg] = o
	}
	return o
}

// followedFrom returns the packages whose facts count. A standard package stands alone.
func followedFrom(pass *analysis.Pass, named follow.Scope) follow.Scope {
	if IsStandard(pass) {
		return nil
	}
	return follow.From(pass, named)
}
