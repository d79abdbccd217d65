package gopls

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestChooseVersion(t *testing.T) {
	for _, test := range []struct{ requested, goVersion, want, wantError string }{
		{goVersion: "go1.26.0", want: "v0.23.0"},
		{goVersion: "go1.26.8 X:jsonv2", want: "v0.23.0"},
		{goVersion: "go1.27.3", want: "v0.25.0"},
		{goVersion: "go1.28-devel_0123abcd Mon Jan 4 2027", want: "v0.25.0"},
		{goVersion: "go1.25.5", wantError: "needs go1.26 or later"},
		{requested: "0.22.0", want: "v0.22.0"},
		{requested: "latest", want: "latest"},
		{requested: "v0.21.1", wantError: "v0.21.1 is not supported"},
		{requested: "-x", wantError: "not a version"},
	} {
		got, err := chooseVersion(test.requested, test.goVersion)
		if got != test.want || (err != nil) != (test.wantError != "") || err != nil && !strings.Contains(err.Error(), test.wantError) {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestDestination(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	gopath := filepath.Join(dir, "first") + string(filepath.ListSeparator) + filepath.Join(dir, "second")
	for _, test := range []struct {
		output string
		env    goEnv
		want   string
	}{
		{env: goEnv{GOPATH: gopath}, want: "first/bin/gopls-urllint"},
		{env: goEnv{GOPATH: gopath, GOBIN: dir, GOEXE: ".exe"}, want: "gopls-urllint.exe"},
		{output: "tools/ls", want: "tools/ls"},
		{output: "tools/", want: "tools/gopls-urllint"},
		{output: ".", want: "gopls-urllint"},
	} {
		if got, err := destination(test.output, test.env); err != nil || got != filepath.Join(dir, test.want) {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestEditorSettingsQuoteThePath(t *testing.T) {
	got := editorSettings(`C:\Søren's "tools"\gopls`)
	const literal = `"C:\\Søren's \"tools\"\\gopls"`
	for _, want := range []string{`"gopls": ` + literal, "cmd = { " + literal} {
		if !strings.Contains(got, want) {
			t.Errorf("missing %s in:\n%s", want, got)
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	const ownGopls = "the user's own gopls"
	for _, test := range []struct {
		args, message string
		exitCode      int
	}{
		{"", `"urllint gopls install"`, 2},
		{"install now", `unexpected argument "now"`, 2},
		{"install -fast", "-fast", 2},
		{"install -enable=query-concta", "query-concta", 2},
		{"install -style=fancy", "fancy", 2},
		{"install -o gopls", "was not built by urllint", 1},
		{"install -o gopls -force -version v0.9.0", "v0.9.0 is not supported", 1},
		{"install -o bin/new -version v0.99.0", "cannot use gopls v0.99.0", 1},
	} {
		t.Run(test.args, func(t *testing.T) {
			dir := t.TempDir()
			t.Chdir(dir)
			t.Setenv("TMPDIR", dir)
			t.Setenv("GOBIN", dir)
			t.Setenv("GOPROXY", "off")
			if err := os.WriteFile("gopls", []byte(ownGopls), 0o777); err != nil {
				t.Fatal(err)
			}

			var stdout, stderr strings.Builder
			exitCode := Main(t.Context(), strings.Fields(test.args), &stdout, &stderr)
			if exitCode != test.exitCode || stdout.Len() > 0 || !strings.Contains(stderr.String(), test.message) {
				t.Errorf("got exit code %d, stdout %q, stderr %q; want %d and %q", exitCode, &stdout, &stderr, test.exitCode, test.message)
			}
			entries, _ := os.ReadDir(dir)
			if content, _ := os.ReadFile("gopls"); len(entries) != 1 || string(content) != ownGopls {
				t.Errorf("the directory holds %v, and gopls holds %q", entries, content)
			}
		})
	}
}
