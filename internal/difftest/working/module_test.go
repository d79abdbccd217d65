package working

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urllint/urllint/internal/command"
)

//go:embed testdata/runner.go
var runner string

// A module is a folder with programs. All their versions take turns in it, so that the caches serve what has not changed.
type module struct {
	t        *testing.T
	programs []Program
}

// newModule writes the programs into a new current folder.
func newModule(t *testing.T, programs []Program) *module {
	t.Setenv("GOWORK", "off")
	t.Setenv("GOFLAGS", "")
	t.Setenv("URLLINT_CACHE", t.TempDir())
	t.Chdir(t.TempDir())
	m := &module{t, programs}
	m.write(map[string]string{
		"go.mod":        "module working\n\ngo 1.26.0\n\nrequire example.com/other v0.0.0\n\nreplace example.com/other => ./_other\n",
		"_other/go.mod": "module example.com/other\n\ngo 1.26.0\n",
	})
	for _, p := range programs {
		m.write(p.Files)
	}
	return m
}

func (m *module) check(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *module) write(files map[string]string) {
	for name, content := range files {
		m.check(os.MkdirAll(filepath.Dir(name), 0o777))
		m.check(os.WriteFile(name, []byte(content), 0o666))
	}
}

// A version is what some programs look like and print after a fix, by their names.
type version map[string]outcome

type outcome struct{ source, output string }

// fix runs "urllint -fix" with some flags, and then those of the edited programs that are wanted. It undoes the fixes.
func (m *module) fix(wanted func(Program) bool, flags ...string) version {
	var messages strings.Builder
	urllint := command.Command{Name: "urllint", Args: append(flags, "-fix", "./..."), Stdout: &messages, Stderr: &messages}
	if code := urllint.Run(m.t.Context()); code != 0 && code != 3 {
		m.t.Fatalf("urllint %s ends with %d:\n%s", urllint.Args, code, otherLines.ReplaceAllString(messages.String(), ""))
	}
	fixed := version{}
	for _, p := range m.programs {
		for _, name := range slices.Sorted(maps.Keys(p.Files)) {
			content, err := os.ReadFile(name)
			if m.check(err); string(content) != p.Files[name] {
				defer m.write(map[string]string{name: p.Files[name]})
				if wanted(p) {
					fixed[p.Name] = outcome{source: fixed[p.Name].source + "-- " + name + " --\n" + string(content)}
				}
			}
		}
	}
	for name, output := range m.run(slices.Sorted(maps.Keys(fixed))) {
		fixed[name] = outcome{fixed[name].source, output}
	}
	return fixed
}

// otherLines matches what the command says about the findings that it has left.
var otherLines = regexp.MustCompile(`.*\n\tnot fixed: .*\n`)

var ownServer = regexp.MustCompile(`127\.0\.0\.1(:|%3A)\d+`)

// run builds one binary with the named programs, and returns what each prints.
func (m *module) run(names []string) map[string]string {
	var imports, list string
	for _, name := range names {
		imports, list = imports+fmt.Sprintf("import %q\n", "working/"+name), list+fmt.Sprintf("{%q, %[1]s.Run},\n", name)
	}
	// "./..." leaves this folder out. A package that imports all the programs would make one program of them.
	m.write(map[string]string{"_runner/runner.go": runner, "_runner/list.go": "package main\n" + imports + "var programs = []program{\n" + list + "}\n"})
	defer func() { m.check(os.RemoveAll("_runner")) }()
	cmd := exec.CommandContext(m.t.Context(), "go", "run", "-gcflags=working/...=-N -l -dwarf=false", "./_runner")
	var stderr strings.Builder
	cmd.Env, cmd.Stderr = append(os.Environ(), Environment...), &stderr
	stdout, err := cmd.Output()
	if err != nil {
		m.t.Fatalf("go run: %v\n%s", err, &stderr)
	}
	outputs := map[string]string{}
	for _, part := range strings.Split(ownServer.ReplaceAllString(string(stdout), "HOST"), "\x00")[1:] {
		name, output, _ := strings.Cut(part, "\n")
		outputs[name] = output
	}
	return outputs
}

// before returns what the programs that some versions have edited print without a fix.
func (m *module) before(versions ...version) map[string]string {
	edited := version{}
	for _, v := range versions {
		maps.Copy(edited, v)
	}
	return m.run(slices.Sorted(maps.Keys(edited)))
}

// breaks reports whether the version has edited a program so that it does something else.
func (v version) breaks(p Program, before map[string]string) bool {
	after, edited := v[p.Name]
	return edited && after.output != before[p.Name]
}

func all(Program) bool { return true }

var styles = []string{"-style=stdlib", "-style=builder"}
