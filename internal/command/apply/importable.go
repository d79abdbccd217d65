package apply

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/command/load"
	"github.com/urllint/urllint/internal/command/shell"
	"github.com/urllint/urllint/internal/version"
)

// howToImport explains how the modules in dirs come to import the builder.
func howToImport(env *load.Env, dirs []string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "the fixes import %s, which cannot be imported here.\n", fixes.BuilderPath)
	if slices.Contains(dirs, "") {
		b.WriteString("Only code in a module can import it.\n")
	} else {
		source, known := sourceDir()
		if !known {
			fmt.Fprintf(&b, "With %s replaced by the folder of your urllint clone:\n", source)
		}
		before, after := commands(env, dirs, source)
		fmt.Fprintf(&b, "Run this, then fix again:\n\n\t%s\n\n", strings.Join(before, "\n\t"))
		if len(after) > 0 {
			fmt.Fprintf(&b, "The tool line gets the package vendored before any code imports it. After the fix:\n\n\t%s\n\n", strings.Join(after, "\n\t"))
		}
	}
	b.WriteString("Or add -style=stdlib, for fixes that need only net/url.")
	return b.String()
}

// commands returns what to run before and after the fix. They work from any folder.
func commands(env *load.Env, dirs []string, source string) (before, after []string) {
	workingDir, _ := os.Getwd()
	goIn := func(dir string, args ...string) string {
		if dir != workingDir {
			args = append([]string{"-C", dir}, args...)
		}
		return "go " + shell.Command(args...)
	}
	_, err := os.Stat(filepath.Join(env.Root(), "vendor", "modules.txt"))
	vendored := err == nil
	module := path.Dir(fixes.BuilderPath)

	for _, dir := range dirs {
		if env.Installed(source) { // go has fetched urllint before, and can again
			before = append(before, goIn(dir, "get", fixes.BuilderPath+"@"+version.String()))
		} else {
			before = append(before, goIn(dir, "mod", "edit", "-require", module+"@v0.0.0", "-replace", module+"="+source))
			if env.GOWORK == "" {
				before = append(before, goIn(dir, "get", "-t", "./...")) // settles go.mod and go.sum
			}
		}
		if vendored {
			before = append(before, goIn(dir, "mod", "edit", "-tool", fixes.BuilderPath))
			after = append(after, goIn(dir, "mod", "edit", "-droptool", fixes.BuilderPath))
		}
	}
	scope := "mod"
	if env.GOWORK != "" {
		scope = "work"
		before = append(before, goIn(env.Root(), "work", "use")) // raises the workspace's go line
	}
	if vendored {
		before = append(before, goIn(env.Root(), scope, "vendor"))
	}
	return before, after
}

// sourceDir returns the folder from which this program was built, if it is still
// there, and otherwise a placeholder.
func sourceDir() (dir string, known bool) {
	_, file, _, _ := runtime.Caller(0)
	for dir = filepath.Dir(file); filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, path.Base(fixes.BuilderPath))); err == nil {
			return dir, true
		}
	}
	return filepath.FromSlash("/path/to/urllint"), false
}
