package buildercopy

import (
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/urllint/urllint"
)

// Source returns the content of the copy's file. The caller must not change it.
func Source() []byte { return source() }

var source = sync.OnceValue(func() []byte {
	code, err := bundle()
	if err != nil {
		panic(err) // the embedded sources are those that this program was compiled from
	}
	return seal(code)
})

// forGo116 spells out the few names in the sources that Go 1.16 lacks.
var forGo116 = strings.NewReplacer(
	"...any", "...interface{}",
	"[]any", "[]interface{}",
	"arg any", "arg interface{}",
	"iter.Seq2[string, string]", "func(yield func(key, value string) bool)",
)

// bundle joins the licence and the sources of encodingrules into one file.
func bundle() ([]byte, error) {
	names, err := fs.Glob(urllint.Sources, "encodingrules/*.go")
	if err != nil {
		return nil, err
	}
	var doc, declarations strings.Builder
	imports := map[string]bool{}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, err := fs.ReadFile(urllint.Sources, name)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			return nil, err
		}
		for _, spec := range file.Imports {
			imports[spec.Path.Value] = true
		}
		doc.Write(text[:file.Package-file.FileStart])
		declarations.Write(text[file.End()-file.FileStart:])
	}
	delete(imports, `"iter"`)

	var license strings.Builder
	for line := range strings.Lines(urllint.License) {
		license.WriteString("// " + line)
	}
	return format.Source(fmt.Appendf(nil, "%s\n%spackage encodingrules\n\nimport (\n%s\n)\n%s",
		&license, &doc, strings.Join(slices.Sorted(maps.Keys(imports)), "\n"), forGo116.Replace(declarations.String())))
}
