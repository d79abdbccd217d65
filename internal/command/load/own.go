package load

import (
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/urllint/urllint/internal/command/paths"
)

// An OwnModule is one of the user's modules: a main module, or one that is replaced by a folder.
type OwnModule struct {
	Path, Dir string
	Main      bool
	file      *modfile.File // nil if its go.mod is missing or damaged, which the go command reports
}

// OwnModules returns the modules of a workspace, or else of a go.mod file, with the main ones first.
// It reads those files and does not run the go command.
func OwnModules(goWork, goMod string) (modules []OwnModule) {
	var replaced []OwnModule
	addReplaced := func(base string, replacements []*modfile.Replace) {
		for _, r := range replacements {
			if dir := paths.Join(base, r.New.Path); r.New.Version == "" {
				replaced = append(replaced, OwnModule{Path: r.Old.Path, Dir: dir, file: readGoMod(dir, modfile.ParseLax)})
			}
		}
	}
	addMain := func(dir string) {
		m := OwnModule{Dir: dir, Main: true, file: readGoMod(dir, modfile.Parse)}
		if m.file != nil {
			m.Path = m.file.Module.Mod.Path
			addReplaced(dir, m.file.Replace)
		}
		modules = append(modules, m)
	}

	if goWork != "" {
		data, _ := os.ReadFile(goWork)
		if work, err := modfile.ParseWork(goWork, data, nil); err == nil {
			addReplaced(filepath.Dir(goWork), work.Replace)
			for _, use := range work.Use {
				addMain(paths.Join(filepath.Dir(goWork), use.Path))
			}
		}
	} else if goMod != "" {
		addMain(filepath.Dir(goMod))
	}
	for _, r := range replaced {
		if !slices.ContainsFunc(modules, func(m OwnModule) bool { return m.Path == r.Path || m.Dir == r.Dir }) {
			modules = append(modules, r)
		}
	}
	return modules
}

func readGoMod(dir string, parse func(string, []byte, modfile.VersionFixer) (*modfile.File, error)) *modfile.File {
	path := filepath.Join(dir, "go.mod")
	data, _ := os.ReadFile(path)
	file, err := parse(path, data, nil)
	if err != nil || file.Module == nil {
		return nil
	}
	return file
}
