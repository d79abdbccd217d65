// Package stubs holds outlines of the libraries that the analyzer knows, which stand in for
// them where dependencies are not read. An outline declares the members that the analyzer
// knows and the ways to reach them. Whatever else it mentions has an invalid type.
//
// TestStubs in integration/libraries makes the outlines from the libraries.
package stubs

import (
	_ "embed"
	"go/parser"
	"go/token"
	"path"
	"strconv"
	"sync"

	"golang.org/x/tools/txtar"

	"github.com/urllint/urllint/internal/model/known"
)

//go:embed libraries.txtar
var archive []byte

// files holds the outlines, each under its library's import path and FileName.
var files = sync.OnceValue(func() []txtar.File { return txtar.Parse(archive).Files })

// FileName ends the name of each outline's file.
const FileName = "outline.go"

// A Stub is the outline of one package.
type Stub struct {
	File    string // a name for Source; it is not on disk
	Name    string
	Imports []string
}

// For returns the outline of the package with an import path, or else that of another
// major version. It returns nil if there is none.
func For(importPath string) *Stub {
	var found *txtar.File
	for _, file := range files() {
		if library := path.Dir(file.Name); library == importPath || found == nil && known.Unversioned(library) == known.Unversioned(importPath) {
			found = &file
		}
	}
	if found == nil {
		return nil
	}
	syntax, _ := parser.ParseFile(token.NewFileSet(), "", found.Data, parser.ImportsOnly)
	stub := &Stub{File: found.Name, Name: syntax.Name.Name}
	for _, spec := range syntax.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		stub.Imports = append(stub.Imports, imported)
	}
	return stub
}

// Source returns the text of a stub's file, and whether name is one.
func Source(name string) ([]byte, bool) {
	if path.Base(name) == FileName {
		for _, file := range files() {
			if file.Name == name {
				return file.Data, true
			}
		}
	}
	return nil, false
}
