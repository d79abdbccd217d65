package difftest

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/urllint/urllint/analyzer"
	"github.com/urllint/urllint/internal/difftest/gen"
)

var (
	functions = flag.Int("functions", 300, "the number of functions to generate")
	firstSeed = flag.Int("seed", 1, "the seed of the first file")
	shown     = flag.Int("show", 3, "the number of breaches to show for each point")
)

// batchSize is the number of functions that are compiled together.
const batchSize = 1000

func TestContract(t *testing.T) {
	tally := map[string]int{}
	for seed, done := *firstSeed, 0; done < *functions; {
		files, n := generate(t, seed, min(batchSize, *functions-done))
		seed, done, tally["functions"] = seed+len(files), done+n, done+n
		for _, trial := range try(t, files, func(*trial) {}) {
			trial.count(tally)
			for _, b := range trial.breaches {
				if tally["breach of "+string(b.point)]++; tally["breach of "+string(b.point)] <= *shown {
					t.Errorf("breach of: %s\n%s, %+v\n%s\n--- before\n%s--- after\n%s", b.point, trial.Name, trial.options, b.detail, b.excerpt(trial.Source), b.excerpt(b.fixed))
				}
				t.Fail()
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(tally)) {
		t.Logf("%6d %s", tally[key], key)
	}
}

// excerpt returns the declarations of the function that a breach names, or else all of the source.
func (b breach) excerpt(source string) string {
	name := functionName.FindString(b.detail)
	return strings.Join(slices.DeleteFunc(strings.SplitAfter(source, "\n\n"), func(decl string) bool { return !strings.Contains(decl, name) }), "")
}

// TestBrokenFixesAreCaught spoils the fixes, in one way for each file, and expects a breach of each point.
func TestBrokenFixesAreCaught(t *testing.T) {
	sabotages := []struct {
		old, by string
		want    point
	}{
		{"url.QueryEscape(", "url.PathEscape(", readsMeant},
		{".String()", `.String() + "#"`, sameBytes},
		{"Strict.", "Component.", staysEscaped},
		{`.Add("`, `.Add("x`, staysRight},
		{`.Add("`, `.Add(Note("") + "`, sameEffects},
		{".Add(", ".Add( /**/ ", sameComments},
		{`"net/url"`, `"io"`, compiles},
		{".Add(", ".Add( ", gofmtClean},
		{"url.QueryEscape(", "url.PathEscape(", secondRun},
	}
	files, _ := generate(t, 1, 250)
	sabotageOf := func(trial *trial) int { return slices.Index(files, trial.File) % len(sabotages) }
	caught := map[point]bool{}
	for _, trial := range try(t, files, func(trial *trial) {
		sabotage := sabotages[sabotageOf(trial)]
		for _, f := range trial.findings {
			for i := range f.edits {
				f.edits[i].text = strings.ReplaceAll(f.edits[i].text, sabotage.old, sabotage.by)
			}
		}
	}) {
		for _, b := range trial.breaches {
			caught[b.point] = caught[b.point] || b.point == sabotages[sabotageOf(trial)].want
		}
	}
	for _, sabotage := range sabotages {
		if !caught[sabotage.want] {
			t.Errorf("writing %s for %s in the fixes shows no breach of %q", sabotage.by, sabotage.old, sabotage.want)
		}
	}
}

func TestOverlapIsCaught(t *testing.T) {
	for _, other := range []edit{{1, 3, "y"}, {2, 2, "y"}} {
		trial := &trial{File: &gen.File{Source: "abcd"}}
		trial.fixedBy([]finding{{edits: []edit{{2, 2, "x"}}}, {edits: []edit{other}}})
		if len(trial.breaches) != 1 || trial.breaches[0].point != noOverlap {
			t.Errorf("%v beside an insertion at 2: got %v, want an overlap", other, trial.breaches)
		}
	}
}

// generate returns files with at least the wanted number of functions, and how many they have.
func generate(t *testing.T, seed, wanted int) (files []*gen.File, n int) {
	for ; n < wanted; seed++ {
		file, err := gen.NewFile(seed)
		check(t, err)
		files, n = append(files, file), n+len(file.Functions)
	}
	return files, n
}

// try checks the fixes of the files in both styles, after tamper has seen them.
func try(t *testing.T, files []*gen.File, tamper func(*trial)) (trials []*trial) {
	styles := []string{"builder", "stdlib"}
	versions := make([][]string, 1+2*len(styles)) // the original, then for each style all fixes and single ones
	for _, file := range files {
		versions[0] = append(versions[0], file.Source)
		random := rand.New(rand.NewPCG(uint64(len(file.Source)), 0))
		for i, style := range styles {
			trial := &trial{File: file, options: analyzer.Options{Style: style, UnsafeFixes: true, Enable: []string{"unescaped-path"}}}
			if style == "builder" && random.IntN(5) == 0 {
				trial.options.Enable = append(trial.options.Enable, "hand-built-query")
			}
			var err error
			if trial.findings, err = lint(file.Source, trial.options); err != nil {
				t.Fatalf("%s: %v\n%s", file.Name, err, file.Source)
			}
			tamper(trial)
			together, single := trial.checkText(random)
			versions[1+2*i], versions[2+2*i] = append(versions[1+2*i], together), append(versions[2+2*i], single)
			trials = append(trials, trial)
		}
	}
	outcomes, n := run(t, files, versions), 0
	for i, file := range files {
		for _, f := range file.Functions {
			for j := range styles {
				trial, together, single := trials[i*len(styles)+j], 1+2*j, 2+2*j
				_, faultsLeft := unfixed(trial.findings, f.Name)
				applied := versions[together][i] != file.Source || len(trial.fixable()) == 0
				trial.checkBehaviour(f, versions[together][i], outcomes[0][n], outcomes[together][n], faultsLeft == 0 && applied)
				trial.checkBehaviour(f, versions[single][i], outcomes[0][n], outcomes[single][n], false)
			}
			n++
		}
	}
	return trials
}

// count adds the trial's findings to the tally, and the reasons why some have no fix.
func (t *trial) count(tally map[string]int) {
	for _, f := range t.findings {
		if f.rule == "hand-built-query" {
			continue
		}
		style := t.options.Style
		tally[style+": findings"]++
		tally[style+": findings of "+f.rule]++
		if f.fixes == 0 {
			_, reason, _ := strings.Cut(f.message, "(no fix: ")
			tally[style+": without a fix"]++
			tally[fmt.Sprintf("%s: without a fix: %s: %s", style, f.rule, strings.TrimSuffix(reason, ")"))]++
		}
	}
}
