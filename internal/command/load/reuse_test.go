package load

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/urllint/urllint/internal/command/cache"
	"github.com/urllint/urllint/internal/command/testtree"
)

const module = `
-- go.mod --
module m
go 1.24
require dep v0.0.0
replace dep => ./dep
-- a/a.go --
package a
import _ "dep"
func f() {}
-- a/tagged.go --
//go:build extra

package a
-- deep/er/b/b.go --
package b
-- docs/notes.txt --
-- dep/go.mod --
module dep
go 1.21
-- dep/dep.go --
package dep
`

func newConfig(t *testing.T, dir string) *Config {
	env, err := NewEnv(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	return &Config{Env: env, Tests: true, Cache: cache.Open()}
}

func mustLoad(t *testing.T, c *Config) *Graph {
	t.Helper()
	targets, _ := c.Env.Targets(t.Context())
	graph, err := c.Load(t.Context(), targets[0].Patterns)
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func TestListingIsReusedAfterAnEditBelowTheImports(t *testing.T) {
	t.Setenv("URLLINT_CACHE", t.TempDir())
	dir := testtree.New(t, module)
	c := newConfig(t, dir)
	first := mustLoad(t, c)
	testtree.Write(t, dir, "-- a/a.go --\npackage a\nimport _ \"dep\"\nfunc g() {}")
	t.Setenv("PATH", "") // there is no go to ask
	if again := mustLoad(t, c); !reflect.DeepEqual(again, first) {
		t.Error("the reused graph differs")
	}
}

func TestListingIsNotKeptWhileFilesChange(t *testing.T) {
	t.Setenv("URLLINT_CACHE", t.TempDir())
	dir := testtree.New(t, module)
	c := newConfig(t, dir)
	if err := os.Chtimes(filepath.Join(dir, "a", "a.go"), time.Time{}, time.Now().Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
	mustLoad(t, c)
	t.Setenv("PATH", "")
	if _, err := c.Load(t.Context(), []string{"./..."}); err == nil {
		t.Error("a listing older than one of its files was reused")
	}
}

func TestListingFollowsChanges(t *testing.T) {
	const workspace = "-- go.work --\ngo 1.24\nuse .\nuse ./other\n-- other/go.mod --\nmodule other\ngo 1.22\n-- other/o.go --\npackage o\n"
	for _, test := range []struct{ name, before, write, remove, tags, goflags string }{
		{name: "new file", write: "-- a/new.go --\npackage a"},
		{name: "new test", write: "-- a/a_test.go --\npackage a"},
		{name: "new package", write: "-- docs/x/x.go --\npackage x"},
		{name: "deleted package", remove: "deep/er/b/b.go"},
		{name: "new import", write: "-- a/a.go --\npackage a\nimport _ \"dep\"\nimport _ \"errors\""},
		{name: "import in a replaced module", write: "-- dep/dep.go --\npackage dep\nimport _ \"errors\""},
		{name: "constraint of an excluded file", write: "-- a/tagged.go --\n//go:build !absent\n\npackage a"},
		{name: "nested module", write: "-- deep/go.mod --\nmodule deep"},
		{name: "nested module dissolved", before: "-- deep/go.mod --\nmodule deep", remove: "deep/go.mod"},
		{name: "go line", write: "-- go.mod --\nmodule m\ngo 1.25\nrequire dep v0.0.0\nreplace dep => ./dep"},
		{name: "go line of a replaced module", write: "-- dep/go.mod --\nmodule dep\ngo 1.22"},
		{name: "package in a workspace", before: workspace, write: "-- other/p/p.go --\npackage p"},
		{name: "workspace", before: workspace, write: "-- go.work --\ngo 1.24\nuse ."},
		{name: "tags", tags: "extra"},
		{name: "GOFLAGS", goflags: "-tags=extra"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Setenv("URLLINT_CACHE", t.TempDir())
			dir := testtree.New(t, module+test.before)
			before := mustLoad(t, newConfig(t, dir))

			if test.remove != "" {
				if err := os.Remove(filepath.Join(dir, test.remove)); err != nil {
					t.Fatal(err)
				}
			}
			testtree.Write(t, dir, test.write)
			if test.goflags != "" {
				t.Setenv("GOFLAGS", test.goflags)
			}
			c := newConfig(t, dir)
			c.Tags = test.tags
			got := mustLoad(t, c)
			c.Cache = nil
			want := mustLoad(t, c)
			if reflect.DeepEqual(want, before) {
				t.Fatal("the change makes no difference to go list")
			}
			if !reflect.DeepEqual(got, want) {
				t.Error("a stale listing was used")
			}
		})
	}
}
