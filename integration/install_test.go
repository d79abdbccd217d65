package integration

import (
	"archive/zip"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const commandPath = modulePath + "/cmd/urllint"

// checkInstalled runs an installed urllint on the fixture.
func checkInstalled(t *testing.T, program string) {
	t.Helper()
	w := newShop(t)
	mustContain(t, w.run(program, "-version"), releaseTag)
	if got := summaries(parseFindings(w, w.expect(3, program, "./..."))); !slices.Equal(got, defaults.want) {
		t.Errorf("got findings %q, want %q", got, defaults.want)
	}
}

// fetchFrom makes the go command take our module from the git repository in dir and all
// others from the user's module cache, into a cache of its own where the test's tag does no harm.
func (w *workspace) fetchFrom(dir string) {
	(&workspace{t: w.t, dir: checkout}).run("go", "mod", "download")
	downloads := filepath.Join(strings.TrimSpace(w.run("go", "env", "GOMODCACHE")), "cache", "download")
	fileURL := func(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }
	w.env = append(w.env,
		"GOPRIVATE="+modulePath,
		"GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url."+fileURL(dir)+".insteadOf",
		"GIT_CONFIG_VALUE_0=https://"+modulePath,
		"GOPROXY="+fileURL(downloads),
		"GOSUMDB=off",
		"GOMODCACHE="+w.t.TempDir(),
		"GOFLAGS=-modcacherw")
}

func TestInstallFromClone(t *testing.T) {
	checkInstalled(t, urllint(t))
}

func TestInstallFromGitURL(t *testing.T) {
	w := newWorkspace(t)
	w.fetchFrom(newClone(t).dir)
	w.env = append(w.env, "GOBIN="+w.dir)
	w.run("go", "install", commandPath+"@"+releaseTag)
	checkInstalled(t, w.path("urllint"))
}

func TestGoTool(t *testing.T) {
	clone := newClone(t)
	for name, addTool := range map[string]func(*workspace){
		"clone": func(w *workspace) {
			w.requireURLLint(clone.dir).run("go", "mod", "edit", "-tool="+commandPath)
			w.run("go", "mod", "tidy")
		},
		"git URL": func(w *workspace) {
			w.fetchFrom(clone.dir)
			w.run("go", "get", "-tool", commandPath+"@"+releaseTag)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newShop(t)
			addTool(w)
			tool := strings.TrimSpace(w.run("go", "tool", "-n", "urllint"))
			mustContain(t, w.expect(1, "go", "vet", "-vettool="+tool, "./..."), "query-concat")
			w.run("go", "tool", "urllint", "-fix", "./...")
			mustContain(t, w.goFiles()["api/links.go"], modulePath+"/encodingrules")
			w.run("go", "test", "./...")
		})
	}
}

func TestRelease(t *testing.T) {
	clone := newClone(t)
	clone.run("go", "run", "./internal/release")
	dist := &workspace{t: t, dir: clone.path("dist")}
	sums := dist.run(external(t, "sha256sum"), "--check", "SHA256SUMS")

	for _, goos := range []string{"darwin", "linux", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			w := newWorkspace(t)
			archive, program := "urllint_"+releaseTag+"_"+goos+"_"+goarch, "urllint"
			if goos == "windows" {
				archive, program = archive+".zip", "urllint.exe"
				files, err := zip.OpenReader(dist.path(archive))
				w.check(err)
				w.check(errors.Join(os.CopyFS(w.dir, files), files.Close()))
			} else {
				archive += ".tar.gz"
				w.run("tar", "-xzf", dist.path(archive))
			}
			mustContain(t, sums, archive)
			mustContain(t, w.run("go", "version", "-m", program), "GOOS="+goos, "GOARCH="+goarch)
			mustContain(t, readFile(t, w.path("LICENSE")), "urllint")
			mustContain(t, readFile(t, w.path("licenses/golang.org/x/tools/LICENSE")), "The Go Authors")
			if goos == runtime.GOOS && goarch == runtime.GOARCH {
				checkInstalled(t, w.path(program))
			}
		}
	}
}
