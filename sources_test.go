package urllint_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint"
)

// Inside gopls the analyzer has only the embedded files, the standard library and gopls's x/tools.
func TestSourcesCoverTheAnalyzer(t *testing.T) {
	const mode = packages.NeedName | packages.NeedFiles | packages.NeedEmbedFiles |
		packages.NeedImports | packages.NeedDeps | packages.NeedModule
	roots, err := packages.Load(&packages.Config{Mode: mode}, "./analyzer")
	if err != nil || len(roots) != 1 || packages.PrintErrors(roots) > 0 {
		t.Fatalf("loading the analyzer: %d packages, error %v", len(roots), err)
	}
	for pkg := range packages.Postorder(roots) {
		if pkg.Module == nil || !pkg.Module.Main {
			continue
		}
		for _, file := range slices.Concat(pkg.GoFiles, pkg.IgnoredFiles, pkg.EmbedFiles) {
			name := filepath.ToSlash(strings.TrimPrefix(file, pkg.Module.Dir))[1:]
			if _, err := fs.Stat(urllint.Sources, name); err != nil {
				t.Errorf("the analyzer needs %s, which sources.go does not embed", name)
			}
		}
		for _, imported := range pkg.Imports {
			if m := imported.Module; m != nil && !m.Main && m.Path != "golang.org/x/tools" {
				t.Errorf("%s imports %s, which gopls may not have", pkg.PkgPath, imported.PkgPath)
			}
		}
	}
}
