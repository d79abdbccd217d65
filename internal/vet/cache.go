package vet

// Before Go 1.27, go vet keeps one cached result for a package, whether the user named it
// or it was vetted silently as a dependency. After "go vet ./importer", "go vet ./faulty"
// would therefore pass. This file lets only those results be cached that are right in both
// roles: the package was analyzed, and it is clean.

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/version"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"
	"golang.org/x/tools/go/gcexportdata"
)

// summarySuffix leads from the output path that the go command chose to the file
// that holds the unit's summary: its types and facts.
const summarySuffix = ".summary"

// cacheConfusesRoles reports whether the calling go command needs guardCache.
func cacheConfusesRoles() bool {
	release, _, _ := strings.Cut(os.Getenv("GOVERSION"), " ")
	return version.IsValid(release) && version.Compare(release, "go1.27") < 0
}

// guardCache makes a decide whether the unit's result is cached,
// and returns the unit file that the driver must read in place of the original.
//
// A result stays out of the cache by leaving a directory at the output path, which the go
// command hands to importers but cannot store. Nor can it hash one into an importer's
// cache key, so the importer's result must stay out too.
func guardCache(a *analysis.Analyzer, unit *unitchecker.Config) (string, error) {
	cacheable := true
	for path, output := range unit.PackageVetx {
		if info, err := os.Stat(output); err == nil && info.IsDir() {
			unit.PackageVetx[path] = output + summarySuffix
			cacheable = false
		}
	}

	output := unit.VetxOutput
	workDir := filepath.Dir(output)
	if err := summarizeSkippedImports(unit, workDir); err != nil {
		return "", err
	}
	unit.VetxOutput += summarySuffix
	if err := os.WriteFile(unit.VetxOutput, nil, 0o666); err != nil {
		return "", err
	}

	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		report := pass.Report
		pass.Report = func(d analysis.Diagnostic) {
			cacheable = false
			report(d)
		}
		result, err := run(pass)
		if err != nil {
			return nil, err
		}
		// The driver fills the summary afterwards and then exits, hence a link and not a copy.
		if cacheable && os.Link(unit.VetxOutput, output) == nil {
			return result, nil
		}
		return result, os.Mkdir(output, 0o777)
	}

	data, err := json.Marshal(unit)
	if err != nil {
		return "", err
	}
	file := filepath.Join(workDir, "urllint.cfg")
	return file, os.WriteFile(file, data, 0o666)
}

// summarizeSkippedImports gives each import that has no summary one made from the compiler's output.
// The units of one run share them, in the go command's temporary directory, which holds each unit's own.
func summarizeSkippedImports(unit *unitchecker.Config, workDir string) error {
	for _, path := range unit.ImportMap {
		archive := unit.PackageFile[path]
		if archive == "" || unit.PackageVetx[path] != "" {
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
