package flow

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/known"
)

var standardRoots = strings.Fields(`archive bufio builtin bytes cmd cmp compress container context crypto database debug embed
	encoding errors expvar flag fmt go hash html image index internal io iter log maps math mime net os path plugin reflect
	regexp runtime simd slices sort strconv strings structs sync syscall testing text time unicode unique unsafe uuid vendor weak`)

func isStandard(pass *analysis.Pass) bool {
	if pass.Module != nil && pass.Module.Path != "" {
		return pass.Module.Path == "std" || pass.Module.Path == "cmd"
	}
	root, _, _ := strings.Cut(pass.Pkg.Path(), "/")
	return slices.Contains(standardRoots, root)
}

// IsDependency reports whether the package is in the standard library or in a downloaded module.
func IsDependency(pass *analysis.Pass) bool {
	return isStandard(pass) || pass.Module != nil && pass.Module.Version != ""
}

// An origin is what is known of the package that declares something.
type origin struct {
	known.Library
	sibling bool // it may be another package of the module
}

func (p *Program) origin(pkg *types.Package) origin {
	o, ok := p.origins[pkg]
	if !ok {
		o = origin{known.LibraryOf(pkg), pkg != nil && pkg != p.pass.Pkg && strings.HasPrefix(pkg.Path(), p.module)}
		p.origins[pkg] = o
	}
	return o
}

// moduleOf names the unit within which facts count. Each standard package is its own.
func moduleOf(pass *analysis.Pass) string {
	switch {
	case isStandard(pass):
		return "std " + pass.Pkg.Path()
	case pass.Module == nil:
		return ""
	}
	return pass.Module.Path
}
