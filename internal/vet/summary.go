package vet

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"go/importer"
	"go/token"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/analysis/unitchecker"
	"golang.org/x/tools/go/gcexportdata"
)

// summarySuffix ends the name of a file that holds a unit's summary: its types and facts.
const summarySuffix = ".summary"

// summarizeSkippedImports gives each import whose summary is missing or empty one made from the compiler's output.
// The units of one run share them, in the go command's temporary directory, which holds each unit's own.
func summarizeSkippedImports(unit *unitchecker.Config, workDir string) error {
	for _, path := range unit.ImportMap {
		archive := unit.PackageFile[path]
		if info, err := os.Stat(unit.PackageVetx[path]); archive == "" || err == nil && info.Size() > 0 {
			continue
		}
		file := filepath.Join(filepath.Dir(workDir), fmt.Sprintf("urllint-%x%s", sha256.Sum256([]byte(path+" "+archive)), summarySuffix))
		unit.PackageVetx[path] = file
		if _, err := os.Stat(file); err == nil {
			continue
		}
		summary, err := summarize(path, archive)
		if err != nil {
			return fmt.Errorf("reading the types of %s: %w", path, err)
		}
		draft := filepath.Join(workDir, "import"+summarySuffix) // other units must not see it half-written
		if err := os.WriteFile(draft, summary, 0o666); err != nil {
			return err
		}
		if os.Rename(draft, file) != nil {
			if _, err := os.Stat(file); err != nil { // else another unit came first, and has it open
				return err
			}
		}
	}
	return nil
}

// summarize returns a compiled package's types, with no facts, in unitchecker's format.
func summarize(path, archive string) ([]byte, error) {
	fset := token.NewFileSet()
	open := func(string) (io.ReadCloser, error) { return os.Open(archive) }
	pkg, err := importer.ForCompiler(fset, "gc", open).Import(path)
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	if err := gcexportdata.Write(&encoded, fset, pkg); err != nil {
		return nil, err
	}
	summary := binary.LittleEndian.AppendUint32([]byte("vetx"), uint32(encoded.Len()))
	summary = binary.LittleEndian.AppendUint32(summary, 0) // the length of the facts
	return append(summary, encoded.Bytes()...), nil
}
