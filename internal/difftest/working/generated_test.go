package working

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	count     = flag.Int("programs", 2*len(routes), "the number of working programs to generate")
	firstSeed = flag.Int("seed", 0, "the seed of the first program")
	sampling  = flag.Int("sample", 13, "one program in so many gets a control, and is also run with unsafe fixes")
	shown     = flag.Int("show", 3, "the number of broken programs whose source is shown")
)

// batchSize is the number of programs in one module.
const batchSize = 1000

var (
	worksAsMeant = regexp.MustCompile(`server reads .*"(/files/)?red( shoes|@example.com)?"`)
	readsHostile = regexp.MustCompile(`server reads .*"red & blue"`)
)

// TestGenerated expects that safe fixes break no program. It could also pass because the programs were too tame or
// nothing was fixed, so it expects that unsafe fixes do break programs, and that safe fixes cure the controls.
func TestGenerated(t *testing.T) {
	tally := map[string]int{}
	for seed, end := *firstSeed, *firstSeed+*count; seed < end; seed += batchSize {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { tryBatch(t, seed, min(seed+batchSize, end), tally) })
	}
	for _, key := range slices.Sorted(maps.Keys(tally)) {
		t.Logf("%6d %s", tally[key], key)
	}
	if sampled := tally["sampled"]; sampled >= 10 {
		if broken := tally["sampled, and broken by unsafe fixes"]; broken < sampled/3 {
			t.Errorf("unsafe fixes break only %d of %d programs", broken, sampled)
		}
		if clear, cured := 2*tally["controls by clear routes"], tally["controls by clear routes, cured (once for each style)"]; cured == 0 || cured < clear*3/4 {
			t.Errorf("only %d of %d controls by clear routes are cured", cured, clear)
		}
	}
}

func tryBatch(t *testing.T, first, end int, tally map[string]int) {
	var programs, controls []Program
	sampled := map[string]bool{}
	for seed := first; seed < end; seed++ {
		program, control := Generate(seed)
		if programs = append(programs, program); seed%*sampling == 0 {
			controls, sampled[program.Name] = append(controls, control), true
		}
	}
	const paths = "-enable=unescaped-path"
	m := newModule(t, slices.Concat(programs, controls))
	unsafe := m.fix(func(p Program) bool { return sampled[p.Name] }, paths, "-unsafe-fixes")
	safe := []version{m.fix(all, paths, styles[0]), m.fix(all, paths, styles[1])}
	before := m.before(unsafe, safe[0], safe[1])

	add := func(key string, holds bool) {
		if holds {
			tally[key]++
		}
	}
	for _, p := range programs {
		if output, ran := before[p.Name]; ran && (!worksAsMeant.MatchString(output) || strings.Contains(output, "panic:")) {
			t.Errorf("%s (%s) does not work to begin with:\n%s", p.Name, p.Steps, output)
		}
		add("programs", true)
		add("sampled", sampled[p.Name])
		add("sampled, and broken by unsafe fixes", unsafe.breaks(p, before))
		add("programs that safe fixes edit", safe[0][p.Name] != outcome{} || safe[1][p.Name] != outcome{})
		if i := slices.IndexFunc(safe, func(v version) bool { return v.breaks(p, before) }); i >= 0 {
			t.Errorf("%s breaks %s (%s)", styles[i], p.Name, p.Steps)
			if add("programs that safe fixes break", true); tally["programs that safe fixes break"] <= *shown {
				t.Logf("--- before\n%s--- after\n%s%s", before[p.Name], safe[i][p.Name].output, safe[i][p.Name].source)
			}
		}
	}
	for _, c := range controls {
		kind := map[bool]string{true: "controls by clear routes", false: "controls by opaque routes"}[c.Clear]
		add(kind, true)
		for i, v := range safe {
			after, edited := v[c.Name]
			switch cured := readsHostile.MatchString(after.output) && !readsHostile.MatchString(before[c.Name]); {
			case cured:
				add(kind+", cured (once for each style)", true)
			case edited:
				t.Errorf("%s edits %s (%s) and does not cure it:\n%s%s", styles[i], c.Name, c.Steps, after.output, after.source)
			case c.Clear && i == 0:
				t.Logf("%s (%s) has no safe fix", c.Name, c.Steps)
			}
		}
	}
}
