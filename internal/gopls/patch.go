package gopls

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"github.com/urllint/urllint"
	"github.com/urllint/urllint/analyzer"
)

const ownModule = "github.com/urllint/urllint"

// registration is a file for gopls's package settings. Its operands are our module's path and the options.
const registration = `package settings

import "%s/analyzer"

func init() {
	a, err := analyzer.New(%#v)
	if err != nil {
		panic(err)
	}
	AllAnalyzers = append(AllAnalyzers, &Analyzer{analyzer: a})
}
`

// addAnalyzer adds the analyzer, with the given options, to the copy of gopls in dir.
func addAnalyzer(dir string, options analyzer.Options) error {
	const subdir = "urllint"
	if err := os.CopyFS(filepath.Join(dir, subdir), urllint.Sources); err != nil {
		return err
	}
	// gopls builds only with its own version of x/tools, which our requirements would raise.
	err := editGoMod(filepath.Join(dir, subdir), func(f *modfile.File) error {
		f.SetRequire(nil)
		return nil
	})
	if err != nil {
		return err
	}
	err = editGoMod(dir, func(f *modfile.File) error {
		f.AddNewRequire(ownModule, "v0.0.0", false)
		return f.AddReplace(ownModule, "", "./"+subdir, "")
	})
	if err != nil {
		return err
	}
	source := fmt.Appendf(nil, registration, ownModule, options)
	if err := os.WriteFile(filepath.Join(dir, "internal", "settings", "urllint.go"), source, 0o666); err != nil {
		return fmt.Errorf("this gopls is not supported (tested: %s): %w", testedVersions(), err)
	}
	return nil
}

func editGoMod(dir string, edit func(*modfile.File) error) error {
	path := filepath.Join(dir, "go.mod")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	f, err := modfile.Parse(path, data, nil)
	if err != nil {
		return err
	}
	if err := edit(f); err != nil {
		return err
	}
	f.Cleanup()
	return os.WriteFile(path, modfile.Format(f.Syntax), 0o666)
}
