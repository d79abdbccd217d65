package integration

import (
	"path/filepath"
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

func TestGitHubActionsRecipe(t *testing.T) {
	const file = ".github/workflows/urllint.yml"
	w := newWorkspace(t)
	w.write(file, recipe(t, file))
	w.run(external(t, "actionlint"), file)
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
	w.run(urllint(t), "-fix", "./...")
	mustContain(t, w.run(preCommit, "run", "--all-files"), "Passed")
}
