package pattern

import "testing"

func TestParse(t *testing.T) {
	for _, test := range []struct {
		source, found string // of "a1&%"
		anchored      bool
	}{
		{`^[a-z]+$`, "a", true},
		{`id=(\d+)&`, "1", false},
		{`.*`, "a1&%", false},
		{`(`, "a1&%", false},
	} {
		p := Cache{}.Parse(test.source)
		if found := p.Found(true).Among("a1&%"); found != test.found || p.Anchored != test.anchored {
			t.Errorf("%s finds %q, anchored: %t", test.source, found, p.Anchored)
		}
	}
}
