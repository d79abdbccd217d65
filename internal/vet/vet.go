// Package vet serves "go vet -vettool" and "go fix -fixtool".
//
// The go command runs the tool once for each package, dependencies included,
// and describes the package in a JSON file: the unit.
package vet

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/version"
)

// Invoked reports whether args, the command line after the program's name, come from go vet or go fix.
func Invoked(args []string) bool {
	if len(args) == 0 {
		return false
	}
	last := args[len(args)-1]
	return len(args) == 1 && (last == "-V=full" || last == "-flags") || isUnitFile(last)
}

// Main answers the go command's request in os.Args and exits.
func Main() {
	log.SetFlags(0)
	log.SetPrefix("urllint: ")
	// The collector counts this, which takes no memory, and so leaves the process of an ordinary package alone.
	defer runtime.KeepAlive(make([]byte, 32<<20))

	a := *analyzer.Analyzer
	var err error
	switch last := &os.Args[len(os.Args)-1]; {
	case *last == "-V=full":
		if err = printIdentity(); err == nil {
			os.Exit(0)
		}
	case isUnitFile(*last):
		*last, err = prepare(&a, *last)
	}
	if err != nil {
		log.Fatal(err)
	}
	singlechecker.Main(&a)
}

// printIdentity prints the line by which the go command keys its cache. singlechecker's
// own starts with the program's path, and the go command rejects it if that has a space.
func printIdentity() error {
	digest, err := version.Digest()
	if err != nil {
		return err
	}
	_, err = fmt.Printf("urllint version devel buildID=%x\n", digest)
	return err
}

// prepare fits a to the unit in file, and returns the unit file that the driver must read.
func prepare(a *analysis.Analyzer, file string) (string, error) {
	unit, err := readUnit(file)
	if err != nil {
		return "", err
	}
	foreign := isForeignDependency(unit)
	if cacheConfusesRoles() {
		if foreign {
			os.Exit(0) // no result, so none is cached
		}
		return guardCache(a, unit)
	}
	if foreign {
		// Importers still need the types that the driver exports.
		a.Requires, a.ResultType = nil, nil
		a.Run = func(*analysis.Pass) (any, error) { return nil, nil }
	}
	return file, nil
}

// isUnitFile reports whether arg is the file that the go command writes, always under one name.
func isUnitFile(arg string) bool { return filepath.Base(arg) == "vet.cfg" }

func readUnit(file string) (*unitchecker.Config, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	unit := new(unitchecker.Config)
	if err := json.Unmarshal(data, unit); err != nil {
		return nil, fmt.Errorf("%s is not a package description from go vet: %w", file, err)
	}
	return unit, nil
}

// isForeignDependency reports whether the user did not name the unit and its facts
// cannot count either, since it is part of the standard library or of a required module.
func isForeignDependency(unit *unitchecker.Config) bool {
	standard := strings.HasPrefix(unit.Dir, filepath.Join(os.Getenv("GOROOT"), "src")+string(filepath.Separator))
	required := unit.ModuleVersion != "" || unit.Module != nil && unit.Module.Version != ""
	return unit.VetxOnly && (standard || required)
}
