package parts

// The methods in this file return a changed copy of a state, so that they can be chained.

// start returns the state in a part of a word that is known to be a URL.
func (d Destination) start(part Part) State { return State{Part: part, Destination: d}.known() }

// enter returns the state at the start of another part.
func (s State) enter(part Part) State {
	s.Part, s.Progress, s.Key = part, Progress{}, ""
	return s
}

// enterQuery returns the state after a '?'.
func (s State) enterQuery() State {
	s.HasQuery = true
	return s.enter(Key)
}

// enterFragment returns the state after a '#'.
func (s State) enterFragment() State {
	s.Hash = max(s.Hash, Anchor)
	return s.enter(Fragment)
}

// afterPairs returns the state at the end of a whole query.
func (s State) afterPairs() State {
	s = s.enter(Value).started()
	s.Ending = Complete
	return s
}

// newWord returns the state after the end of a word.
func (s State) newWord(surround Surround) State {
	return State{Part: Base, Destination: s.Destination, Surround: surround}
}

// notURL returns the state in a word that has turned out to be no URL.
func (s State) notURL() State {
	return State{Part: Prose, Destination: s.Destination, Surround: min(s.Surround, InText)}
}

func (s State) known() State {
	s.KnownURL = true
	return s
}

func (s State) varying() State {
	s.Varies = true
	return s
}

func (s State) started() State {
	s.Written = max(s.Written, TextOnly)
	return s
}

func (s State) filled() State {
	s.Written = SomeValue
	return s
}

func (s State) slashed() State {
	s.Depth = max(s.Depth, AfterSlash)
	return s
}

// unclosed returns the state in which a '&' may have been written.
func (s State) unclosed() State {
	s.Ending = min(s.Ending, Complete)
	return s
}

// afterUnknownPrefix returns the state after a value that may well bring a query along.
func (s State) afterUnknownPrefix() State {
	s.Prefix.MayHoldQuery, s.AfterPrefix = true, true
	return s
}
