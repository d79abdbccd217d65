package integration

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// goplsCheck returns the diagnostics of the workspace's own files.
func goplsCheck(w *workspace, s settings) string {
	files := slices.DeleteFunc(slices.Sorted(maps.Keys(w.goFiles())), func(name string) bool {
		return strings.HasPrefix(name, "third_party/") || strings.HasPrefix(name, "vendor/")
	})
	return w.run(append([]string{gopls(w.t, s), "check"}, files...)...)
}

// goplsQuickFix applies one quick fix at a time, as a person would.
func goplsQuickFix(w *workspace, s settings) {
	for range s.want {
		findings := parseFindings(w, goplsCheck(w, s))
		if len(findings) == 0 {
			return
		}
		f := findings[0]
		w.run(gopls(w.t, s), "codeaction", "-kind=quickfix", "-exec", "-write", fmt.Sprintf("%s:%d:%d", f.file, f.line, f.column))
	}
}

func TestGoplsInstall(t *testing.T) {
	w := newWorkspace(t)
	// None of the user's settings for their own project may get in the way.
	w.env = []string{"GOBIN=" + w.path("bin"), "TMPDIR=" + w.path("tmp"), "GOFLAGS=-mod=vendor", "GOOS=plan9", "GOWORK=" + w.path("go.work")}
	w.write("go.work", "go 1.26\n")
	w.write("bin/gopls", "the user's own")
	w.check(os.Mkdir(w.path("tmp"), 0o777))
	install := []string{urllint(t), "gopls", "install"}

	mustContain(t, w.run(install...), "Building gopls", "Installed "+w.path("bin/gopls-urllint"), "go.alternateTools")
	wantVersion := "v0.23.0+urllint"
	if !strings.HasPrefix(w.run("go", "env", "GOVERSION"), "go1.26") {
		wantVersion = "v0.25.0+urllint"
	}
	mustContain(t, w.run(w.path("bin/gopls-urllint"), "version"), wantVersion)
	w.run(install...) // replaces its own work

	mustContain(t, w.expect(1, append(install, "-o", "bin/gopls")...), "-force")
	if got := readFile(t, w.path("bin/gopls")); got != "the user's own" {
		t.Errorf("the user's gopls now holds %d bytes", len(got))
	}
	w.run(append(install, "-o", "bin/gopls", "-force")...)
	mustContain(t, w.run(w.path("bin/gopls"), "version"), wantVersion)

	left, err := filepath.Glob(w.path("*/*"))
	w.check(err)
	if want := []string{w.path("bin/gopls"), w.path("bin/gopls-urllint")}; !slices.Equal(left, want) {
		t.Errorf("left %q, want %q", left, want)
	}
}

func TestGoplsInstallRefusesAVersionForANewerGo(t *testing.T) {
	w := newWorkspace(t)
	if !strings.HasPrefix(w.run("go", "env", "GOVERSION"), "go1.26") {
		t.Skip("this Go builds gopls v0.25.0")
	}
	w.env = []string{"GOTOOLCHAIN=local", "TMPDIR=" + w.dir}
	mustContain(t, w.expect(1, urllint(t), "gopls", "install", "-o", "bin/gopls", "-version", "v0.25.0"), "requires go >= 1.27")
	if left, err := os.ReadDir(w.dir); err != nil || len(left) > 0 {
		t.Errorf("left %v, error %v", left, err)
	}
}

// The editor is configured with the very lines that the installation prints.
func TestNeovim(t *testing.T) {
	nvim := external(t, "nvim")
	w := newShop(t).requireURLLint(checkout)
	printed := w.run(urllint(t), "gopls", "install", "-o", `Søren's "bin"/`)
	w.write("init.lua", strings.Join(regexp.MustCompile(`(?m)^ +vim\..*$`).FindAllString(printed, -1), "\n"))
	w.write("draft/draft.go", "package draft\n")
	w.write("draft/other.go", "package draft\n")
	w.env = []string{"XDG_STATE_HOME=" + t.TempDir()}

	script := filepath.Join(checkout, "integration/testdata/neovim.lua")
	w.run(nvim, "--headless", "--clean", "-n", "-u", "init.lua", "-l", script)

	mustContain(t, readFile(t, w.path("draft/draft.go")), "encodingrules.")
	w.run("go", "build", "./draft")
}
