package parts

import (
	"github.com/urllint/urllint/internal/model/names"
	"github.com/urllint/urllint/internal/model/shape"
)

// place returns the position that a value takes, and the state after it.
func place(s State, c shape.Content, name string, next Next) (at, after State) {
	s.Flags &^= Bounded
	at, after = s, s.with(Started|Filled)
	switch {
	case s.Part >= DecodedPath:
	case c.Is(shape.AddsFragment) && s.Part <= Path:
		after = s.enter(Fragment, Sure|InFragment|Started)
	case c.Is(shape.AddsQuery) && s.Part <= Path:
		after = s.enter(Value, Sure|HasQuery|Started|Complete)
	case c.Bytes == shape.SetOf("?&") && s.Part != Prose: // a separator that is picked from a constant
		at, after = s.notURL(), s.enter(Key, HasQuery|Unsure)
	case next.dsn && !s.Is(Absolute) && s.Part <= Path:
		at = State{Part: Login, Flags: s.Flags&lasting | Sure}
	case s.Part == Base && !s.Is(Started):
		after = afterBase(s, c, name)
		at.Flags |= after.Flags & Sure
	case s.Part == Base:
		after = after.enter(Path, Started|Filled|opaque(c, name, next))
	case s.Part == Host && next.Stop == '@':
		if !next.dsn {
			at.Part = Userinfo
		}
	case s.Part == Host:
		if next.First != '/' && next.First != ':' && next.First != '.' {
			after.Flags |= opaque(c, name, next)
		}
	case s.Part == Path:
		after.Flags = after.Flags&^AtBase | opaque(c, name, next)
	case s.Part == Key && !isKey(c, next):
		at.Part, after = WholeQuery, s.enter(Value, Started|Filled|Complete)
		if c.Is(shape.WholeQuery) {
			at.Flags, after.Flags = at.Flags|Sure, after.Flags|Sure
		}
	case s.Part == Key && (!s.Is(Embedded) || s.Is(Slashed)): // else the pairs may be of any format
		at.Flags |= Sure
	case s.Part == Value:
		if after.Flags &^= Complete; isNumber(c) || c.Is(shape.WholeQuery|shape.AddsQuery) {
			after.Flags |= Complete
		}
		if c.Is(shape.AddsFragment) {
			after = s.enter(Fragment, InFragment|Started)
		}
	case s.Part == Fragment && !s.Is(Started) && !isNumber(c) && !names.Anchor.Ends(name):
		after.Flags |= Routed
	}
	return at, after
}

func afterBase(s State, c shape.Content, name string) State {
	if c.Is(shape.WholeQuery) && !c.Is(shape.WholeURL|shape.Unknown) {
		return s.enter(Value, Started|Filled|Complete|HasQuery|Opaque|Unsure)
	}
	after := s.enter(Path, Opaque|AtBase|Started|Filled)
	if c.Is(shape.PathOnly) {
		after.Flags &^= Opaque
	}
	if c.Is(shape.FilePath) || names.Folder.Ends(name) {
		after.Flags |= OnDisk
	}
	if c.Is(shape.WholeURL|shape.PathOnly) || names.URL.Ends(name) {
		after.Flags |= Sure
	}
	return after
}

// opaque returns Opaque for a value that may well bring a query along.
func opaque(c shape.Content, name string, next Next) Flag {
	if next.First != '/' && (c.Bytes.Has('?') && !names.Single.Ends(name) || c.Is(shape.Trusted|shape.PassedEscaped)) {
		return Opaque | AtBase
	}
	return 0
}

func isKey(c shape.Content, next Next) bool {
	return !c.Is(shape.WholeQuery) && (next.First == '=' || next.Stop == '=' && shape.SetOf("[]._").Has(next.First))
}

func isEscaped(c shape.Content) bool {
	return c.Is(shape.Escaped) && !c.Is(shape.Unknown|shape.Trusted|shape.PassedEscaped)
}

func isNumber(c shape.Content) bool {
	return c.Bytes != shape.Set{} && c.Bytes.Within(shape.Number.Profile().Bytes)
}
