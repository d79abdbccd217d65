package fixes

import (
	"slices"

	"github.com/urllint/urllint/internal/model/parts"
)

// A form is one way to write a fix.
type form struct {
	write    func(*draft)
	style    Style
	wrapOnly bool // remove no call from the operands
	// lastResort allows what a reviewer would not write: a blank use of what is otherwise left unused,
	// a comment moved above its statement, a named format spelled out.
	lastResort bool
}

// forms lists the ways to fix a finding, the best first.
func (f *file) forms(finding Finding) []form {
	plain, chains := plainWriters(finding), writers{(*draft).chain}
	usual, wrapOnly := form{style: f.Style}, form{style: f.Style, wrapOnly: true}
	lastResorts := []form{{style: f.Style, lastResort: true}, {style: f.Style, wrapOnly: true, lastResort: true}}
	switch {
	case f.Style == Stdlib:
		return slices.Concat(plain.in(usual, wrapOnly), plain.in(lastResorts...))
	case f.PreferChains:
		chains = append(chains, (*draft).chainQuery)
		return slices.Concat(chains.in(usual, wrapOnly), chains.in(lastResorts...), plain.in(usual, wrapOnly), plain.in(lastResorts...))
	}
	// net/url serves where the file's last use of it would otherwise go.
	return slices.Concat(chains.in(usual, wrapOnly), plain.in(usual, form{style: Stdlib}, wrapOnly), slices.Concat(plain, chains).in(lastResorts...))
}

type writers []func(*draft)

// in returns each writer in each manner.
func (all writers) in(manners ...form) (forms []form) {
	for _, f := range manners {
		for _, f.write = range all {
			forms = append(forms, f)
		}
	}
	return forms
}

// plainWriters returns the ways to fix a finding without a chain.
func plainWriters(finding Finding) writers {
	switch move := finding.move(); {
	case move == nil:
		return writers{(*draft).inPlace}
	case move.Run == nil:
		return writers{(*draft).setFragmentAside, (*draft).splice}
	case !move.Run.Is(parts.InFragment): // only the builder can tell which separator is due
		return nil
	}
	return writers{(*draft).relocate, (*draft).splice, (*draft).setFragmentAside}
}
