package vet

// Before Go 1.27, go vet keeps one cached result for a package, whether the user named it
// or it was vetted silently as a dependency. After "go vet ./importer", "go vet ./faulty"
// would therefore pass.
//
// Where the tool can see its caller, it makes the named packages part of its identity, so that
// each such command has results of its own. Elsewhere guardCache lets only those results be
// cached that are right in both roles: the package was analyzed, and it is clean.

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	goversion "go/version"
	"os"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/version"
)

// goRelease returns the version of the calling go command, without its experiments.
func goRelease() string {
	release, _, _ := strings.Cut(os.Getenv("GOVERSION"), " ")
	return release
}

// cacheConfusesRoles reports whether the calling go command has that fault.
func cacheConfusesRoles() bool {
	return goversion.IsValid(goRelease()) && goversion.Compare(goRelease(), "go1.27") < 0
}

// printIdentity prints the line by which the go command keys its cache. singlechecker's
// own starts with the program's path, and the go command rejects it if that has a space.
func printIdentity(c *caller) error {
	digest, err := version.Digest()
	if err != nil {
		return err
	}
	identity := fmt.Appendf(digest[:], "%q", c.owners())
	if c != nil && cacheConfusesRoles() {
		dir, err := os.Getwd() // for this request, it is the caller's
		if err != nil {
			return err
		}
		c.workIn(dir)
		identity = append(identity, c.naming()...)
	}
	if c != nil && c.fixes && !cacheConfusesRoles() { // which fixes are safe depends on callers, which no cache key holds
		identity = append(identity, rand.Text()...)
	}
	_, err = fmt.Printf("urllint version devel buildID=%x\n", sha256.Sum256(identity))
	return err
}

// guardCache makes a decide whether the unit's result is cached. One that rests on a template on disk is not, since the
// go command does not watch that file. With onlyClean, nor is one with findings.
//
// A result stays out of the cache by leaving a directory at the output path, which the go
// command hands to importers but cannot store. Nor can it hash one into an importer's
// cache key, so the importer's result must stay out too.
func guardCache(a *analysis.Analyzer, unit *unitchecker.Config, onlyClean bool) error {
	cacheable := true
	for path, output := range unit.PackageVetx {
		if info, err := os.Stat(output); err == nil && info.IsDir() {
			unit.PackageVetx[path] = output + summarySuffix
			cacheable = false
		}
	}

	output := unit.VetxOutput
	unit.VetxOutput += summarySuffix
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		report := pass.Report
		pass.Report = func(d analysis.Diagnostic) {
			cacheable = cacheable && !onlyClean
			report(d)
		}
		result, err := run(pass)
		if err != nil {
			return nil, err
		}
		if result.(*analyzer.Result).Templates.FromDisk {
			cacheable = false
		}
		// The driver fills the summary afterwards and then exits, hence a link and not a copy.
		if cacheable && os.Link(unit.VetxOutput, output) == nil {
			return result, nil
		}
		return result, os.Mkdir(output, 0o777)
	}
	return os.WriteFile(unit.VetxOutput, nil, 0o666)
}
