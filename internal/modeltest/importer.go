package modeltest

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
)

// Builder is the import path of the one package outside the standard library that source text may import.
const Builder = "github.com/urllint/urllint/encodingrules"

var (
	importing sync.Mutex
	compiled  = importer.ForCompiler(token.NewFileSet(), "gc", exportData)
)

// packages imports compiled packages, each once for all tests.
type packages struct{}

func (packages) Import(path string) (*types.Package, error) {
	importing.Lock()
	defer importing.Unlock()
	return compiled.Import(path)
}

// exportFiles asks the go command, once, where the importable packages and their dependencies are compiled to.
var exportFiles = sync.OnceValues(func() (map[string]string, error) {
	args := append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, importable...)
	out, err := exec.Command("go", args...).Output()
	files := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[path] = file
	}
	return files, err
})

func exportData(path string) (io.ReadCloser, error) {
	files, err := exportFiles()
	if err != nil {
		return nil, err
	}
	return os.Open(files[path])
}
