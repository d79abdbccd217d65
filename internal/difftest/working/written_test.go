package working

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// TestWritten holds the safe fixes to programs that were written one by one, each around an idiom.
func TestWritten(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/written.txtar")
	if err != nil {
		t.Fatal(err)
	}
	var programs []Program
	for _, file := range archive.Files {
		if name, _, _ := strings.Cut(file.Name, "/"); programs == nil || programs[len(programs)-1].Name != name {
			programs = append(programs, Program{Name: name, Files: map[string]string{}})
		}
		programs[len(programs)-1].Files[file.Name] = string(file.Data)
	}
	m := newModule(t, programs)
	for _, style := range styles {
		fixed := m.fix(all, style)
		if len(fixed) == 0 {
			t.Errorf("%s fixes nothing", style)
		}
		before := m.before(fixed)
		for _, p := range programs {
			if fixed.breaks(p, before) {
				t.Errorf("%s breaks %s\n--- before\n%s--- after\n%s%s", style, p.Name, before[p.Name], fixed[p.Name].output, fixed[p.Name].source)
			}
		}
	}
}
