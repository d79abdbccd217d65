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
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/urllint/urllint/analyzer"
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

	a := *analyzer.Analyzer
	if last := &os.Args[len(os.Args)-1]; isUnitFile(*last) {
		unit, err := readUnit(*last)
		if err != nil {
			log.Fatal(err)
		}
		if cacheConfusesRoles() {
			if isForeignDependency(unit) {
				os.Exit(0) // no result, so none is cached
			}
			if *last, err = guardCache(&a, unit); err != nil {
				log.Fatal(err)
			}
		} else if isForeignDependency(unit) {
			// Importers still need the types that the driver exports.
			a.Requires, a.ResultType = nil, nil
			a.Run = func(*analysis.Pass) (any, error) { return nil, nil }
		}
	}
	singlechecker.Main(&a)
}

func isUnitFile(arg string) bool {
	if filepath.Ext(arg) != ".cfg" {
		return false
	}
	info, err := os.Stat(arg)
	return err == nil && info.Mode().IsRegular()
}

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
