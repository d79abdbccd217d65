package integration

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const modulePath = "github.com/urllint/urllint"

// A workspace is a directory outside the checkout in which a test runs commands.
type workspace struct {
	t   *testing.T
	dir string
	env []string // added to the environment
}

func newWorkspace(t *testing.T) *workspace {
	w := &workspace{t: t, dir: filepath.Join(t.TempDir(), "Sørens kode")}
	w.check(os.Mkdir(w.dir, 0o777))
	return w
}

// newShop returns a copy of the fixture module.
func newShop(t *testing.T) *workspace {
	w := newWorkspace(t)
	w.check(os.CopyFS(w.dir, os.DirFS("testdata/shop")))
	return w
}

// requireURLLint makes encodingrules importable from the clone in dir.
func (w *workspace) requireURLLint(dir string) *workspace {
	w.run("go", "mod", "edit", "-require="+modulePath+"@v0.0.0", "-replace="+modulePath+"="+dir)
	return w
}

func (w *workspace) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// try runs a command and returns its output and exit code.
func (w *workspace) try(command ...string) (string, int) {
	w.t.Helper()
	cmd := exec.CommandContext(w.t.Context(), command[0], command[1:]...)
	cmd.Dir = w.dir
	cmd.Env = append(cmd.Environ(), w.env...)
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		w.check(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// expect runs a command that must end with the given exit code, and returns its output.
func (w *workspace) expect(exitCode int, command ...string) string {
	w.t.Helper()
	out, got := w.try(command...)
	if got != exitCode {
		w.t.Fatalf("%q: exit code %d, want %d\n%s", command, got, exitCode, out)
	}
	return out
}

// run runs a command that must succeed, and returns its output.
func (w *workspace) run(command ...string) string {
	w.t.Helper()
	return w.expect(0, command...)
}

func (w *workspace) path(name string) string { return filepath.Join(w.dir, name) }

func (w *workspace) write(name, content string) {
	w.t.Helper()
	w.check(os.MkdirAll(filepath.Dir(w.path(name)), 0o777))
	w.check(os.WriteFile(w.path(name), []byte(content), 0o666))
}

// goFiles returns the content of each Go file by its relative path.
func (w *workspace) goFiles() map[string]string {
	files := map[string]string{}
	w.check(fs.WalkDir(os.DirFS(w.dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".go") {
			files[name] = readFile(w.t, w.path(name))
		}
		return err
	}))
	return files
}

// commit makes the workspace a git repository with one commit.
func (w *workspace) commit() {
	w.env = append(w.env, "GIT_CONFIG_GLOBAL="+os.DevNull)
	w.run("git", "init", "-q")
	w.run("git", "add", ".")
	w.run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Test")
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustContain(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("missing %q in:\n%s", want, text)
		}
	}
}
