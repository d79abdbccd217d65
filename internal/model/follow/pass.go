package follow

import (
	"go/ast"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// Modules is the fact that a package belongs to one of the user's modules. It lists that module,
// and the user's other modules that the package leads to.
type Modules struct{ Paths []string }

// AFact marks Modules as an analysis fact.
func (*Modules) AFact() {}

func (*Modules) String() string { return "own modules" }

// IsDownloaded reports whether the package of a pass comes from the module cache or a vendor folder.
func IsDownloaded(pass *analysis.Pass) bool {
	// The output of cgo lies elsewhere, but some of it names its source in a //line directive.
	return pass.Module != nil && slices.ContainsFunc(pass.Files, func(file *ast.File) bool {
		return Downloaded(pass.Pkg.Path(), pass.Module.Version, filepath.Dir(pass.Fset.Position(file.Package).Filename))
	})
}

// From returns what the package of a pass follows: the named scope, the packages of its owner, and
// the user's modules. It passes the last on to importers.
func From(pass *analysis.Pass, named Scope) Scope {
	var own []string
	if pass.Module != nil && pass.Module.Path != "" {
		own = []string{pass.Module.Path}
	}
	for _, imported := range pass.Pkg.Imports() {
		if fact := new(Modules); pass.ImportPackageFact(imported, fact) {
			own = append(own, fact.Paths...)
		}
	}
	own = slices.Compact(slices.Sorted(slices.Values(own)))
	if len(own) > 0 && !IsDownloaded(pass) {
		pass.ExportPackageFact(&Modules{own})
	}
	return slices.Concat(named, own, Scope{Owner(pass.Pkg.Path())})
}
