package working

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Base is the URL of the server to which the programs send their requests.
const Base = "http://server.test"

// Environment holds the programs' input.
var Environment = []string{
	"BASE=" + Base, "WORD=red", "WORDS=red shoes", "MAIL=red@example.com", "HOSTILE=red & blue", "EXPECTED=" + Base + "/s?q=red@example.com",
}

// A Program is a package with a function Run(string), and the packages that it imports.
type Program struct {
	Name  string            // of its folder
	Steps string            // the names of its snippets
	Files map[string]string // by their path in the module "working", whose folder _other is the module example.com/other
	// Clear is set if all its routes are of a kind that the evidence is meant to follow.
	Clear bool
}

// Generate returns a working program, and its control: a faulty one that takes raw text by the same routes to a request.
// Consecutive seeds go through all the values, routes and uses in turn.
func Generate(seed int) (program, control Program) {
	random, turn := rand.New(rand.NewPCG(uint64(seed), 0)), seed/2
	inTurn := func(list []snippet) snippet { return list[turn%len(list)] }
	pick := func(list []snippet) snippet { return list[random.IntN(len(list))] }
	some := func(first ...snippet) []snippet {
		for list := first; ; list = append(list, pick(tagged(routes, "opaque", random.IntN(8) == 0))) {
			if random.IntN(5) < 3 {
				random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
				return list
			}
		}
	}

	var value, form, use snippet
	var toForm, toUse, aside []snippet
	if seed%2 == 0 { // the value must stay as it is
		value, form = inTurn(tagged(values, "raw", false)), pick(tagged(forms, "escapes", false))
		use, toForm, toUse = named(uses, "request"), some(inTurn(routes)), some()
		if form.is("path") && !value.is("percent") {
			form = named(forms, "sum")
		}
		if value.is("placeholder") {
			use = named(uses, "filled-"+value.name)
		}
	} else { // the URL must
		value, form, use = named(values, "mail"), pick(tagged(forms, "path", false)), inTurn(tagged(uses, "exact", true))
		toForm, toUse = some(), some(inTurn(routes))
		if strings.Contains(use.statements+use.declarations, keptName) {
			aside = append(some(), keep)
		}
	}
	layout := random.Uint64()
	program = write(fmt.Sprint("p", seed), layout, slices.Concat([]snippet{value}, toForm, []snippet{form}, toUse, []snippet{use}), aside)
	steps := slices.Concat([]snippet{named(values, "hostile")}, toForm, []snippet{pick(tagged(forms, "plain", true))}, toUse, []snippet{named(uses, "request")})
	return program, write(fmt.Sprint("c", seed), layout, steps, nil)
}

// keep is the end of a second way that the value takes, to a variable in which a use finds it.
var keep = snippet{name: "keep", statements: keptName + " = v"}

const keptName = "kept"

func named(snippets []snippet, name string) snippet {
	return snippets[slices.IndexFunc(snippets, func(s snippet) bool { return s.name == name })]
}
