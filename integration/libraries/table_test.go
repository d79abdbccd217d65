package libraries

import (
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/knowntest"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"

	// Only the fixtures use these.
	_ "github.com/go-logr/logr"
	_ "github.com/golang-jwt/jwt/v4"
	_ "github.com/golang/glog"
	_ "github.com/hashicorp/go-hclog"
	_ "github.com/rs/zerolog/log"
)

// majorVersions are the suffixes of the modules whose import paths have one.
var majorVersions = map[string][]string{
	"github.com/Masterminds/semver":     {"/v3"},
	"github.com/go-chi/chi":             {"/v5"},
	"github.com/go-git/go-git":          {"/v5"},
	"github.com/jackc/pgx":              {"/v5"},
	"github.com/minio/minio-go":         {"/v7"},
	"github.com/go-resty/resty":         {"/v2"},
	"github.com/gofiber/fiber":          {"/v2", "/v3"},
	"github.com/gofrs/uuid":             {"/v5"},
	"github.com/golang-jwt/jwt":         {"/v4", "/v5"},
	"github.com/labstack/echo":          {"/v4", "/v5"},
	"github.com/oklog/ulid":             {"/v2"},
	"github.com/golang-migrate/migrate": {"/v4"},
	"github.com/redis/go-redis":         {"/v9"},
	"k8s.io/klog":                       {"/v2"},
	"resty.dev":                         {"/v3"},
}

func libraryRows() []known.Row {
	return slices.DeleteFunc(known.Rows(), func(row known.Row) bool { return !knowntest.IsLibrary(row) })
}

// loadLibraries returns every package that has rows, at each major version.
func loadLibraries(t *testing.T) []*types.Package {
	paths := []string{"go.mongodb.org/mongo-driver/v2/bson"} // its first version has no suffix
	for _, row := range libraryRows() {
		paths = append(paths, importPaths(row.Package)...)
	}
	return knowntest.Load(t, paths...)
}

// importPaths returns the path of a package in each major version.
func importPaths(pkg string) (paths []string) {
	for module, versions := range majorVersions {
		if folder, ok := strings.CutPrefix(pkg, module); ok && (folder == "" || folder[0] == '/') {
			for _, version := range versions {
				paths = append(paths, module+version+folder)
			}
			return paths
		}
	}
	return []string{pkg}
}

func TestRowsFitTheirMembers(t *testing.T) {
	pkgs := loadLibraries(t)
	for _, row := range libraryRows() {
		if err := knowntest.Check(row, pkgs); err != nil {
			t.Error(err)
		}
	}
}

func TestFixtures(t *testing.T) {
	findings := repeater(t, analyzer.Options{SkipDependencies: true})
	analysistest.Run(t, ".", findings, "./testdata/fixtures", "./testdata/cookiepair", "./testdata/cookiewriter", "./testdata/pathswitch", "./testdata/escapednames")
}

func TestFixesForMigrate(t *testing.T) {
	findings := repeater(t, analyzer.Options{SkipDependencies: true, UnsafeFixes: true, Style: "stdlib"})
	analysistest.RunWithSuggestedFixes(t, ".", findings, "./testdata/migrations")
}

// repeater repeats the findings of urllint, so that the fixtures need not spell out facts, and marks those without a fix.
func repeater(t *testing.T, options analyzer.Options) *analysis.Analyzer {
	urllint, err := analyzer.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return &analysis.Analyzer{
		Name: "findings", Doc: "repeat the findings of urllint", Requires: []*analysis.Analyzer{urllint},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, finding := range pass.ResultOf[urllint].(*analyzer.Result).Findings {
				if len(finding.SuggestedFixes) == 0 {
					finding.Message += " (no fix)"
				}
				pass.Report(analysis.Diagnostic{Pos: finding.Pos, Message: finding.Message, SuggestedFixes: finding.SuggestedFixes})
			}
			return nil, nil
		},
	}
}

// entryOf returns what the table says of a member. Without a row, that is nothing.
func entryOf(pkg, name string) known.Entry {
	for _, row := range known.Rows() {
		if row.Package == known.Unversioned(pkg) && slices.Contains(strings.Fields(row.Names), name) {
			return row.Entry
		}
	}
	return known.Entry{}
}

// yields reports whether the table gives a member's result one of the traits.
func yields(pkg, name string, traits ...shape.Trait) bool {
	content := entryOf(pkg, name).Yields
	return content != nil && content.Is(traits...)
}

// sinks reports whether the table lets an argument of the member end up in the sink.
func sinks(pkg, name string, sink shape.Sink) bool {
	return slices.ContainsFunc(entryOf(pkg, name).Args, func(arg known.Arg) bool { return arg.Sink == sink })
}
