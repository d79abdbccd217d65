package buildercopy

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// The go command holds an old module to the language of its version, but not to the library.
func TestSourceUsesOnlyTheLibraryOfGo116(t *testing.T) {
	newer := newerThanGo116(t)
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "encodingrules.go", Source(), 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{GoVersion: "go1.16", Importer: importer.Default()}
	if _, err := config.Check("encodingrules", fset, []*ast.File{file}, info); err != nil {
		t.Fatal(err)
	}
	for id, object := range info.Uses {
		if object.Pkg() == nil {
			continue
		}
		name := object.Name()
		if method, ok := object.(*types.Func); ok && method.Signature().Recv() != nil {
			name = types.TypeString(method.Signature().Recv().Type(), func(*types.Package) string { return "" }) + ") " + name
		}
		if newer[object.Pkg().Path()+" "+name] {
			t.Errorf("%s: Go 1.16 lacks %s", fset.Position(id.Pos()), object)
		}
	}
}

// newerThanGo116 returns what Go's own records list as added since, such as "strings Cut"
// and "bytes *Buffer) Available".
func newerThanGo116(t *testing.T) map[string]bool {
	records, _ := filepath.Glob(filepath.Join(build.Default.GOROOT, "api", "go1.*.txt"))
	isNewer := regexp.MustCompile(`go1\.(1[7-9]|[2-9]\d)\.txt$`)
	addition := regexp.MustCompile(`(?m)^pkg (\S+), (?:func |var |const |type |method \()((?:\S+\) )?\w+)(.*)`)
	isChange := regexp.MustCompile(`//deprecated|^ (struct|interface), `)
	newer := map[string]bool{}
	for _, record := range records {
		if !isNewer.MatchString(record) {
			continue
		}
		text, err := os.ReadFile(record)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range addition.FindAllStringSubmatch(string(text), -1) {
			if !isChange.MatchString(m[3]) {
				newer[m[1]+" "+m[2]] = true
			}
		}
	}
	if len(records) == 0 {
		t.Skip("this installation of Go has no api folder")
	}
	if !newer["strings Cut"] || !newer["bytes *Buffer) Available"] {
		t.Fatal("the records were misread")
	}
	return newer
}
