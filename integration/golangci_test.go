package integration

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// golangciRun puts the settings into a copy of the .golangci.yml that users copy, and returns the command that lints.
func golangciRun(w *workspace, s settings) []string {
	w.write(".golangci.yml", strings.NewReplacer(
		"enable: []", "enable: ["+s.enable+"]",
		"disable: []", "disable: ["+s.disable+"]",
		"follow: []", "follow: ["+s.follow+"]",
		"style: auto", "style: "+cmp.Or(s.style, "auto"),
		"unsafe-fixes: false", "unsafe-fixes: "+strconv.FormatBool(s.unsafeFixes),
	).Replace(readFile(w.t, filepath.Join(checkout, ".golangci.yml"))))
	return []string{built(w.t, "golangci-lint"), "run", "--allow-parallel-runners"}
}

func TestGolangciNamesAWrongSetting(t *testing.T) {
	for want, s := range map[string]settings{
		"query-concta": {enable: "query-concta"},
		"fancy":        {style: "fancy"},
	} {
		w := newShop(t)
		mustContain(t, w.expect(3, golangciRun(w, s)...), "urllint", want)
	}
}

func TestGolangciCacheSeesChangedFacts(t *testing.T) {
	w := newShop(t)
	const login = "api/account.go:13 query-concat"
	reportsLogin := func() bool {
		return slices.Contains(summaries(parseFindings(w, w.expect(1, golangciRun(w, defaults)...))), login)
	}
	if reportsLogin() {
		t.Fatalf("got %s while the helper escapes", login)
	}
	w.write("token/token.go", strings.Replace(w.goFiles()["token/token.go"], "url.QueryEscape(user)", `user + url.QueryEscape("!")`, 1))
	if !reportsLogin() {
		t.Errorf("missing %s after the helper stopped escaping", login)
	}
}
