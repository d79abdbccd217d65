package fixes

import "slices"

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
	plain := plainWriters(finding)
	if f.Style == Stdlib {
		return slices.Concat(plain.in(form{style: Stdlib}), plain.in(form{style: Stdlib, wrapOnly: true}), plain.in(form{style: Stdlib, lastResort: true}))
	}
	usual, wrapOnly, lastResort := form{style: Builder}, form{style: Builder, wrapOnly: true}, form{style: Builder, lastResort: true}
	// net/url comes second where the file's last use of it would go.
	inPlace := slices.Concat(plain.in(usual), plain.in(form{style: Stdlib}), plain.in(wrapOnly), plain.in(lastResort))
	chains := writers{(*draft).chain}
	if finding.has(Rebuild) { // only a chain ends that finding
		chains = append(chains, (*draft).chainQuery)
		return slices.Concat(chains.in(usual), chains.in(wrapOnly), chains.in(lastResort), inPlace)
	}
	return slices.Concat(chains.in(usual), chains.in(wrapOnly), inPlace, chains.in(lastResort))
}

type writers []func(*draft)

func (all writers) in(f form) (forms []form) {
	for _, f.write = range all {
		forms = append(forms, f)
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
	}
	return writers{(*draft).relocate, (*draft).splice, (*draft).setFragmentAside}
}
