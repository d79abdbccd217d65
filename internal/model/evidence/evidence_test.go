package evidence_test

import (
	"fmt"
	"testing"

	. "github.com/urllint/urllint/internal/model/evidence"
)

// The nodes of the graphs below.
const (
	a = FirstFree + 2*iota
	b
	c
	size
)

// graph returns a graph with the nodes a, b and c. Each mark has the package's name for its step.
func graph(name string, edges []Edge, marks ...Mark) *Graph {
	return &Graph{Package: name, Size: size, Edges: edges, Marks: marks, Steps: []Step{{Text: "package " + name}}}
}

// A parameter is one node in all the graphs that have its name, so that what one package passes shows in another.
func Example() {
	api := graph("api", []Edge{{From: a, To: b}}, Mark{Node: a, Label: IsInput}, Mark{Node: a, Label: Exported})
	api.Names = []Name{{a, "api.Search 0"}}
	app := graph("app", []Edge{{From: b, To: c}}, Mark{Node: b, Label: IsEscaped})
	app.Names = []Name{{c, "api.Search 0"}}

	for _, program := range []*Program{Join(OnePackage, nil, api), Join(WholeModule, nil, api), Join(WholeModule, nil, api, app)} {
		v := program.Value(api, b)
		fmt.Println([]string{"raw", "input", "opaque", "encoded"}[v.Origin], "from", v.Source)
	}
	// Output:
	// opaque from another package
	// input from package api
	// encoded from package app
}

// TestWays takes text from a to b in each way. It asks what b knows of an escaped and of an opaque a, and whether a
// knows that b is compared.
func TestWays(t *testing.T) {
	for way, want := range map[Way]struct {
		escaped, opaque Origin
		compared        bool
	}{
		Copied:   {Encoded, Opaque, true},
		Consumed: {Raw, Raw, true},
		Decoded:  {Encoded, Opaque, true},
		Parked:   {Encoded, Opaque, true},
		Relayed:  {Encoded, Raw, false},
	} {
		with := func(m Mark) (*Program, *Graph) {
			g := graph("p", []Edge{{From: a, To: b, Way: way}}, m)
			return Join(WholeModule, nil, g), g
		}
		for label, origin := range map[Label]Origin{IsEscaped: want.escaped, IsOpaque: want.opaque} {
			if p, g := with(Mark{Node: a, Label: label}); p.Value(g, b).Origin != origin {
				t.Errorf("way %d, label %d: origin %d, want %d", way, label, p.Value(g, b).Origin, origin)
			}
		}
		if p, g := with(Mark{Node: b, Label: ToOther}); (p.String(g, a, Query).OtherUse != nil) != want.compared {
			t.Errorf("way %d: other use %v, want one: %t", way, p.String(g, a, Query).OtherUse, want.compared)
		}
	}
}

func TestCodeInSightReplacesWhatIsFearedOfIt(t *testing.T) {
	app, lib := graph("app", nil, Mark{Node: a, Label: IsOpaque, Unless: 1}), graph("lib", nil)
	app.Imports = []string{"lib"}
	if got := Join(WholeModule, nil, app).Value(app, a).Origin; got != Opaque {
		t.Errorf("without the package: origin %d, want opaque", got)
	}
	if got := Join(WholeModule, nil, app, lib).Value(app, a).Origin; got != Raw {
		t.Errorf("with the package: origin %d, want raw", got)
	}
}
