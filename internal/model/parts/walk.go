package parts

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// maxStates is the number of alternatives that are followed side by side.
const maxStates = 4

// A walker visits each shape once for each state in which it is reached.
type walker struct {
	*Layout
	refs    *refs.Index
	use     *shape.Use
	drivers map[*shape.Site]string
	starts  map[*shape.Shape]Next
	read    map[alternative]bool
	done    map[visit][]State
}

type visit struct {
	shape *shape.Shape
	state State
	next  Next
}

// walk returns the states in which a shape can end.
func (w *walker) walk(s *shape.Shape, state State, next Next) []State {
	switch s.Kind {
	case shape.KindText:
		return []State{w.text(s, state, next)}
	case shape.KindOperand:
		return w.operand(s, state, next)
	case shape.KindHole, shape.KindParam, shape.KindPrintf:
		return unnamed(s, state, next)
	}
	key := visit{s, state, next}
	ends, ok := w.done[key]
	if !ok {
		if s.Kind == shape.KindRef {
			w.done[key] = unnamed(s, state, next) // a field may be built from itself
		}
		ends = w.compound(s, state, next)
		w.done[key] = ends
	}
	return ends
}

func unnamed(s *shape.Shape, state State, next Next) []State {
	_, after := place(state, s.Profile().Content, "", next)
	return []State{after}
}

func (w *walker) compound(s *shape.Shape, state State, next Next) []State {
	switch s.Kind {
	case shape.KindConcat:
		return w.sequence(s.Parts, state, next)
	case shape.KindRef:
		if s.Cell.Initial == nil && len(s.Cell.Stores()) > 1 {
			state.Varies = true // the order of the stores is not known
		}
		return w.walk(s.Cell.Value(), state, next)
	case shape.KindJoin:
		return w.join(s.Parts[0], s.Parts[1], state, next)
	case shape.KindFill:
		return w.fill(s, state, next)
	case shape.KindMap:
		if t := s.Transform; state.Part == Signed && (!t.Clears.Is(shape.PlusForSpace) || !t.Keeps.Has('&')) { // else it repairs the '+'
			return w.walk(s.Parts[0], state, next)
		}
		if !s.Transparent() || s.Transform.Keeps != shape.AllBytes {
			return unnamed(s, state, next)
		}
		return w.walk(s.Parts[0], state.varying(), next)
	}
	if start := w.start(s); start.Question && start.Ampersand {
		state.Varies = true // the code chooses its separator
	}
	var ends []State
	for _, part := range s.Parts {
		ends = merge(ends, unclosed(w.walk(part, state, next)))
	}
	if ends == nil {
		return []State{state}
	}
	return ends
}

// unclosed returns the states with no Closed ending, for where other code may know better and add the separator.
func unclosed(states []State) []State {
	if slices.ContainsFunc(states, func(s State) bool { return s.Ending == Closed }) {
		states = slices.Clone(states)
		for i := range states {
			states[i] = states[i].unclosed()
		}
	}
	return states
}

func (w *walker) sequence(parts []*shape.Shape, state State, next Next) []State {
	following := make([]Next, len(parts))
	for i := len(parts) - 1; i >= 0; i-- {
		if following[i] = next; i > 0 {
			next = w.start(parts[i]).then(next)
			next.Query = next.First == Hole && parts[i-1].Kind == shape.KindText && isQuery(parts[i])
			next.Empty = parts[i-1].Kind == shape.KindText && isEmpty(parts[i])
		}
	}
	states := []State{state}
	for i, part := range parts {
		var ends []State
		for _, state := range states {
			ends = merge(ends, w.walk(part, state, following[i]))
		}
		if states = ends; part.Kind == shape.KindConcat && i < len(parts)-1 { // a buffer, which a closure may write to as well
			states = unclosed(states)
		}
	}
	return states
}

// merge returns the states of both lists. It leaves their arrays alone, since those are remembered.
func merge(states, more []State) []State {
	if states == nil {
		return more
	}
	states = slices.Clone(states)
	for _, s := range more {
		i := slices.IndexFunc(states, func(t State) bool { return s.outline() == t.outline() })
		switch {
		case i >= 0:
			states[i].Varies, states[i].Written = states[i].Varies || s.Varies, max(states[i].Written, s.Written)
			if states[i].Key != s.Key {
				states[i].Key = ""
			}
		case len(states) < maxStates:
			states = append(states, s)
		case !slices.ContainsFunc(states, func(t State) bool { return s.Part == t.Part }):
			states[maxStates-1] = s
		}
	}
	if slices.ContainsFunc(states, func(s State) bool {
		return s.HasQuery != states[0].HasQuery || s.Prefix.MayHoldQuery != states[0].Prefix.MayHoldQuery
	}) {
		for i := range states {
			states[i].Varies = true
		}
	}
	return states
}

// outline returns the state without the details in which merged states may differ.
func (s State) outline() State {
	s.Key, s.Varies, s.Written = "", false, min(s.Written, TextOnly)
	return s
}

func (w *walker) join(list, sep *shape.Shape, state State, next Next) []State {
	elements := list.Bare()
	if elements.Kind == shape.KindList {
		var parts []*shape.Shape
		for i, element := range elements.Parts {
			if i > 0 {
				parts = append(parts, sep)
			}
			parts = append(parts, element)
		}
		return w.sequence(parts, state, next)
	}
	if elements.Kind != shape.KindChoice || !elements.Profile().Composite && list.Kind == shape.KindOperand {
		elements = list
	}
	return w.sequence([]*shape.Shape{elements, sep, elements}, state, next)
}

// fill walks a template whose text is unknown. Its placeholder is taken to be in the path.
func (w *walker) fill(s *shape.Shape, state State, next Next) []State {
	ends := w.walk(s.Parts[0], state, next)
	if state.Part == DecodedPath {
		w.walk(s.Parts[2], state, next)
	} else if prefix, _, _ := shape.Affixes(s.Parts[1]); state.IsParsed() && state.Part <= Path && prefix != "" && (prefix[0] == '{' || prefix[0] == ':') {
		state.Assumed, state.Depth = true, InCollection
		w.walk(s.Parts[2], state.enter(Path), Next{First: '/', Stop: '/'})
	}
	return ends
}

func (w *walker) text(s *shape.Shape, state State, next Next) State {
	c := &cursor{text: s.Text, next: next}
	if state.Part == Path && state.AfterPrefix && state.KnownURL && shape.StartsPair(s.Text) {
		state = state.enterQuery().varying() // what came before ends in '?' or '&'
	}
	first := state
	emit := func(at State, from, to int, delimiter byte) {
		if len(s.Text) > maxItemized && at.InQuery() && isOrdinary(s.Text[from:to]) {
			return
		}
		if from < to && w.use.Concerns(s) && !at.endOnly && (at.KnownURL || delimiter != 0 || at.Part == DecodedPath) {
			run := &Run{at, s, from, to, delimiter, next, w.use}
			w.Runs = append(w.Runs, run)
			w.runsOf[s.Literal.Lit] = append(w.runsOf[s.Literal.Lit], run)
		}
	}
	for ; c.i < len(c.text); c.i++ {
		i, before := c.i, state
		state = step(state, c)
		delimiter := isDelimiter(c.text[i], before, state, i == 0)
		if !delimiter && state.Part == before.Part {
			continue
		}
		emit(first, c.begin, i, 0)
		if delimiter {
			if before.Part == Base {
				before.Prefix.MayHoldQuery = state.Prefix.MayHoldQuery
			}
			emit(before, i, i+1, c.text[i])
		}
		first, c.begin = state, c.i+1
	}
	emit(first, c.begin, len(c.text), 0)
	if s.Text != "" {
		state = state.unclosed()
	}
	if last := (Run{State: first, Shape: s, From: c.begin, To: len(s.Text), Next: next, Use: w.use}); last.RunsIntoQuery() {
		return state.enterQuery() // as was meant, so that the rest is not reported too
	}
	if value := c.text[min(c.begin, len(c.text)):]; state.Part == Value && !first.Started() && isComplete(value) {
		state.Ending = Complete
	}
	if state.Part == Base {
		state.Key = c.word()
	}
	return state
}

// maxItemized is the length of text above which the ordinary stretches of a query get no runs.
const maxItemized = 1 << 16

func isOrdinary(text string) bool {
	return !strings.ContainsAny(text, " #?") && shape.BadEscape(text) < 0 && shape.LiteralPluses(text) == nil
}

func isComplete(value string) bool {
	return value == "true" || value == "false" || value != "" && len(value) < 20 && shape.SetOf(value).Within(shape.Digits)
}
