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
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/command/paths"
	"github.com/urllint/urllint/internal/command/vouch"
	"github.com/urllint/urllint/internal/model/follow"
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

	var options analyzer.Options
	if hasFlag("fix") || hasFlag("diff") {
		options.Vouch = vouch.ForDriver()
	}
	a, err := analyzer.New(options)
	if err != nil {
		log.Fatal(err)
	}
	switch last := &os.Args[len(os.Args)-1]; {
	case *last == "-V=full":
		if err = version.CheckGo(goRelease()); err == nil { // the go command asks this once, before any package
			err = printIdentity(findCaller())
		}
		if err == nil {
			os.Exit(0)
		}
	case isUnitFile(*last):
		*last, err = prepare(a, *last, findCaller())
	}
	if err != nil {
		log.Fatal(err)
	}
	singlechecker.Main(a)
}

// prepare fits a to the unit in file, and returns the unit file that the driver must read.
func prepare(a *analysis.Analyzer, file string, c *caller) (string, error) {
	unit, err := readUnit(file)
	if err != nil {
		return "", err
	}
	if isNeedless(unit, c) {
		if !cacheConfusesRoles() { // importers still need the types that the driver exports
			a.Requires, a.ResultType = nil, nil
			a.Run = func(*analysis.Pass) (any, error) { return nil, nil }
			return file, nil
		}
		if c != nil { // the go command caches only a unit that has an output
			err = os.WriteFile(unit.VetxOutput, nil, 0o666)
		}
		if err == nil {
			os.Exit(0)
		}
		return "", err
	}

	workDir := filepath.Dir(unit.VetxOutput)
	// Whether a fix is safe may depend on callers, which are no part of the unit's cache key.
	if err := guardCache(a, unit, cacheConfusesRoles() && (c == nil || hasFlag("fix"))); err != nil {
		return "", err
	}
	if cacheConfusesRoles() {
		if err := summarizeSkippedImports(unit, workDir); err != nil {
			return "", err
		}
	}
	data, err := json.Marshal(unit)
	if err != nil {
		return "", err
	}
	file = filepath.Join(workDir, "urllint.cfg")
	return file, os.WriteFile(file, data, 0o666)
}

// hasFlag reports whether the tool was given a flag.
func hasFlag(name string) bool {
	return slices.ContainsFunc(os.Args[1:], func(arg string) bool {
		flag, _, _ := strings.Cut(arg, "=")
		return flag == "-"+name || flag == "--"+name
	})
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

// isNeedless reports whether the user did not name the unit, and no value is followed into it.
func isNeedless(unit *unitchecker.Config, c *caller) bool {
	if !unit.VetxOnly {
		return false
	}
	if paths.Within(filepath.Join(os.Getenv("GOROOT"), "src"), unit.Dir) {
		return true
	}
	moduleVersion := unit.ModuleVersion
	if unit.Module != nil {
		moduleVersion = unit.Module.Version
	}
	owners := c.owners()
	return follow.Downloaded(unit.ImportPath, moduleVersion, unit.Dir) && owners != nil && !owners.Has(unit.ImportPath) && !hasFlag("follow")
}
