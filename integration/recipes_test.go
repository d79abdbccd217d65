package integration

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// recipe returns the YAML block of docs/ci.md whose first line is a comment that names the file.
func recipe(t *testing.T, file string) string {
	t.Helper()
	_, rest, found := strings.Cut(readFile(t, filepath.Join(checkout, "docs", "ci.md")), "```yaml\n# "+file+"\n")
	if !found {
		t.Fatalf("docs/ci.md has no recipe for %s", file)
	}
	block, _, _ := strings.Cut(rest, "```")
	return block
}

const workflow = ".github/workflows/urllint.yml"

func TestGitHubActionsRecipes(t *testing.T) {
	for _, file := range []string{workflow, ".github/workflows/urllint-sarif.yml"} {
		w := newWorkspace(t)
		w.write(file, recipe(t, file))
		w.run(external(t, "actionlint"), file)
	}
}

func TestWorkflowCommandsCheckAWorkspace(t *testing.T) {
	w := newWorkspace(t)
	w.write("go.work", "go 1.26.0\nuse ./service\n")
	w.write("service/go.mod", "module service\ngo 1.26.0\n")
	w.write("service/a.go", "package a\n\nfunc F(q string) string { return `https://example.com/?q=` + q }\n")
	w.check(os.Rename(newClone(t).dir, w.path(".urllint")))
	bin := t.TempDir()
	w.env = []string{"GOWORK=", "GOBIN=" + bin, "PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH")}
	var script []string
	for _, step := range regexp.MustCompile(`- run: (.*)`).FindAllStringSubmatch(recipe(t, workflow), -1) {
		script = append(script, step[1])
	}
	mustContain(t, w.expect(3, "sh", "-ec", strings.Join(script, "\n")), " file=service/a.go,line=3,")
}

func TestPreCommitRecipe(t *testing.T) {
	const file = ".pre-commit-config.yaml"
	preCommit := external(t, "pre-commit")
	w := newShop(t).requireURLLint(checkout)
	w.write(file, strings.NewReplacer("/path/to/urllint", newClone(t).dir, "COMMIT", releaseTag).Replace(recipe(t, file)))
	w.commit()
	// pre-commit sets its own GOPATH, which would download every module again.
	w.env = append(w.env, "PRE_COMMIT_HOME="+t.TempDir(), "GOMODCACHE="+strings.TrimSpace(w.run("go", "env", "GOMODCACHE")))

	mustContain(t, w.expect(1, preCommit, "run", "--all-files"), "api/links.go:10:", "query-concat")
	w.run(urllint(t), "-fix")
	mustContain(t, w.run(preCommit, "run", "--all-files"), "Passed")
}
