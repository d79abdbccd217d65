package integration

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// releaseTag is the version that the tests give to the checkout.
const releaseTag = "v0.1.0"

var (
	checkout string // the root of the repository
	binDir   string // holds the programs, each built when a test first needs it
)

func TestMain(m *testing.M) {
	scratch, err := os.MkdirTemp("", "urllint-integration-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	binDir = filepath.Join(scratch, "værktøj & co")
	checkout, err = filepath.Abs("..")
	err = errors.Join(err,
		os.Setenv("GOWORK", "off"),
		os.Setenv("GOLANGCI_LINT_CACHE", filepath.Join(scratch, "golangci-lint")),
		os.Setenv("GOPLSCACHE", filepath.Join(scratch, "gopls")))
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// program returns the path of a program in binDir, which build makes if it is missing.
func program(name string, build func(path string)) string {
	path := filepath.Join(binDir, name)
	if _, err := os.Stat(path); err != nil {
		build(path)
	}
	return path
}

// urllint is installed from a clone that is then removed, so no test can lean on its sources.
func urllint(t *testing.T) string {
	return program("urllint", func(string) {
		clone := newClone(t)
		clone.env = append(clone.env, "GOBIN="+binDir, "GOFLAGS=-buildvcs=auto") // Go's default
		clone.run("go", "install", "./cmd/urllint")
		clone.check(os.RemoveAll(clone.dir))
	})
}

// built builds a main package of this module.
func built(t *testing.T, dir string) string {
	return program(filepath.Base(dir), func(path string) {
		(&workspace{t: t, dir: dir}).run("go", "build", "-o", path)
	})
}

// gopls returns a gopls that has the settings baked in.
func gopls(t *testing.T, s settings) string {
	return program("gopls-"+s.name, func(path string) {
		newWorkspace(t).run(append([]string{urllint(t), "gopls", "install", "-o", path}, s.flags("")...)...)
	})
}

// external returns the name of a program that Go does not build.
func external(t *testing.T, name string) string {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return name
}

// newClone returns a git repository with the checkout's present files, tagged releaseTag.
func newClone(t *testing.T) *workspace {
	clone := newWorkspace(t)
	files := (&workspace{t: t, dir: checkout}).run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for _, name := range strings.FieldsFunc(files, func(r rune) bool { return r == 0 }) {
		data, err := os.ReadFile(filepath.Join(checkout, name))
		if !errors.Is(err, fs.ErrNotExist) {
			clone.check(err)
			clone.write(name, string(data))
		}
	}
	clone.commit()
	clone.run("git", "tag", releaseTag)
	return clone
}
