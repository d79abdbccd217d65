package difftest

import (
	"bytes"
	_ "embed"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urllint/urllint/internal/difftest/gen"
)

//go:embed testdata/runner.go
var runner string

// An outcome is what one call of a function did.
type outcome struct{ Result, Effects string }

// run compiles versions of the files, and returns the outcomes by version, function and call.
func run(t *testing.T, files []*gen.File, versions [][]string) (outcomes [][][]outcome) {
	var names []string
	var calls [][][]string
	for _, file := range files {
		for _, f := range file.Functions {
			names, calls = append(names, f.Name), append(calls, f.Calls)
		}
	}
	const module = "github.com/urllint/urllint"
	tree := map[string]string{"go.mod": "module " + module + "\n\ngo 1.26\n", "runner.go": runner, "internal/version/version.go": "package version\n"}
	var imports, list string
	for i, sources := range versions {
		dir := fmt.Sprint("version", i)
		for j, source := range sources {
			tree[dir+"/"+files[j].Name] = source
		}
		tree[dir+"/support.go"] = support
		tree[dir+"/all.go"] = "package subject\n\nvar All = Describe(" + strings.Join(names, ", ") + ")\n"
		imports, list = imports+fmt.Sprintf("import %s %q\n", dir, module+"/"+dir), list+dir+".All, "
	}
	tree["versions.go"] = fmt.Sprintf("package main\n%sconst listSeparator = %q\nvar versions = []version{%s}\n", imports, gen.ListSeparator, list)
	root := t.TempDir()
	check(t, os.CopyFS(filepath.Join(root, "encodingrules"), os.DirFS("../../encodingrules")))
	for name, content := range tree {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(root, name), []byte(content), 0o666))
	}

	var stdin, stdout, stderr bytes.Buffer
	check(t, gob.NewEncoder(&stdin).Encode(calls))
	cmd := exec.CommandContext(t.Context(), "go", "build", "-o", "runner.exe", "-gcflags=./...=-N -l -dwarf=false", "-ldflags=-s -w", ".")
	cmd.Dir, cmd.Env = root, append(os.Environ(), "GOWORK=off", "GOFLAGS=")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	cmd = exec.CommandContext(t.Context(), filepath.Join(root, "runner.exe"))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = &stdin, &stdout, &stderr
	if err := cmd.Run(); err != nil {
		t.Fatalf("runner: %v\n%s", err, &stderr)
	}
	check(t, gob.NewDecoder(&stdout).Decode(&outcomes))
	return outcomes
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
