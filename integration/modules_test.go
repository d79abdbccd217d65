package integration

import (
	"os"
	"slices"
	"testing"
)

// The command checks the three modules at once. The other drivers take them one by one.
func TestDriversAgreeOnThreeModules(t *testing.T) {
	company := newWorkspace(t)
	company.check(os.CopyFS(company.dir, os.DirFS("testdata/company")))
	company.env = []string{"GOWORK="}
	want := parseFindings(company, company.expect(3, append([]string{urllint(t)}, custom.flags("")...)...))
	if got := summaries(want); !slices.Equal(got, []string{
		"jobs/jobs.go:11 double-encode",         // through a module of the same owner
		"jobs/jobs.go:13 double-encode",         // through one that is named to be followed
		"platform/platform.go:12 unused-ignore", // and nothing in the generated file
		"service/service.go:12 double-encode",   // through a module of the workspace, whose directive keeps line 10 silent
	}) {
		t.Fatalf("got findings %q", got)
	}

	for _, d := range drivers {
		if d.report == nil {
			continue
		}
		t.Run(d.name, func(t *testing.T) {
			var got []finding
			for _, name := range []string{"jobs", "platform", "service"} {
				module := &workspace{t: t, dir: company.path(name), env: company.env}
				for _, f := range parseFindings(module, d.report(module, custom)) {
					f.file = name + "/" + f.file
					got = append(got, f)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("got findings\n%+v\nwant\n%+v", got, want)
			}
		})
	}
}
