package fixes

// A manner is what a fix may use and do.
type manner struct {
	style    Style
	wrapOnly bool // remove no call from the operands
	// lastResort allows what a reviewer would not write: a blank use of what is otherwise left unused,
	// a comment moved above its statement, a named format spelled out.
	lastResort bool
}

// writers are ways to write a fix, the best first.
type writers []func(*draft)

// A formGroup is several writers in one manner.
type formGroup struct {
	writers writers
	manner  manner
}

// forms lists the ways to fix a finding, the best first.
func (f *file) forms(finding Finding) []formGroup {
	style := Builder
	if f.Builder == "" {
		style = Stdlib
	}
	plain, chains := plainWriters(finding), chainWriters(finding)
	usual, wrapOnly := manner{style: style}, manner{style: style, wrapOnly: true}
	last, lastWrapOnly := manner{style: style, lastResort: true}, manner{style: style, wrapOnly: true, lastResort: true}
	switch {
	case style == Stdlib:
		return []formGroup{{plain, usual}, {plain, wrapOnly}, {plain, last}, {plain, lastWrapOnly}}
	case f.PreferChains && chains != nil:
		chains = append(chains, (*draft).chainQuery)
		return []formGroup{
			{chains, usual}, {chains, wrapOnly}, {chains, last}, {chains, lastWrapOnly},
			{plain, usual}, {plain, wrapOnly}, {plain, last}, {plain, lastWrapOnly},
		}
	}
	return []formGroup{
		{chains, usual}, {chains, wrapOnly},
		{plain, usual}, {plain, manner{style: Stdlib}}, {plain, wrapOnly}, // net/url serves where its last use would otherwise go
		{plain, last}, {chains, last}, {plain, lastWrapOnly}, {chains, lastWrapOnly},
	}
}

// chainWriters returns the ways to make a chain of a finding's expression.
func chainWriters(finding Finding) writers {
	switch move := finding.repair(Move); {
	case finding.repair(SplitQuery) != nil:
		return nil
	case move != nil && move.Run == nil:
		return writers{(*draft).collapseChoice, (*draft).chain}
	}
	return writers{(*draft).chain}
}

// plainWriters returns the ways to fix a finding without a chain.
func plainWriters(finding Finding) writers {
	switch move := finding.repair(Move); {
	case finding.repair(SplitQuery) != nil:
		return writers{(*draft).splitQuery}
	case move == nil:
		return writers{(*draft).inPlace}
	case move.Run == nil:
		return writers{(*draft).setFragmentAside, (*draft).splice}
	case !move.Run.InFragment(): // only the builder can tell which separator is due
		return nil
	}
	return writers{(*draft).relocate, (*draft).splice, (*draft).setFragmentAside}
}
