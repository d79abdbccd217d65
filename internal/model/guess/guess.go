// Package guess holds everything that goes by a name, a comment or the look of some text.
//
// A guess may raise or drop a finding that rests on nothing firmer. It never silences what the code shows.
// The command internal/cmd/compare measures what each is worth.
package guess

import (
	"slices"
	"strings"
)

// off lists the ids of the guesses that never hold, separated by commas. Only the linker sets it.
var off string

// OffVariable is the linker's name for the list of guesses that are switched off.
const OffVariable = "github.com/urllint/urllint/internal/model/guess.off"

// Exists reports whether some guess has the id.
func Exists(id string) bool { return enabled[id] != nil }

// A Guess reports whether a name, or some other text, suggests something.
type Guess func(text string) bool

// enabled tells, by id, which guesses are on.
var enabled = map[string]*bool{}

// define returns a guess that can be switched off by its id.
func define(id string, holds func(text string) bool) Guess {
	on := !slices.Contains(strings.Split(off, ","), id)
	enabled[id] = &on
	return func(text string) bool { return on && holds(text) }
}
