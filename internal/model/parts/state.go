// Package parts walks shapes with a URL state machine, and tells in which part of a URL each value
// and each piece of constant text lands.
package parts

import "strconv"

// A Part is a place in a URL, or in what surrounds one.
type Part uint8

const (
	Base        Part = iota // the start of a word, which may be a URL
	Prose                   // a word that is no URL
	Host                    // after "//"
	Userinfo                // before the '@' of a host
	Path                    //
	Key                     // of a query or form
	Value                   // the same
	WholeQuery              // where any number of pairs can stand
	Fragment                //
	Filename                // the value of filename*= in a header
	Login                   // the credentials of a MySQL DSN, which are not decoded
	DecodedPath             // text that will be escaped as a path
	Whole                   // text that a function takes as one value
	Signed                  // text that is hashed
)

// A Flag is something that the text so far has shown.
type Flag uint32

const (
	Sure       Flag = 1 << iota // it is a URL
	Sealed                      // the destination takes all of the string as one URL
	Sent                        // and requests it, or reads its query
	Embedded                    // other text came before it
	Attribute                   // and that text announced a link
	Opaque                      // an unknown prefix may hold '?' or '#'
	AtBase                      // nothing has followed that prefix yet
	OnDisk                      // that prefix may be a folder
	Unsure                      // on another path through the code, the part is different
	Guessed                     // the part is assumed
	Patched                     // some bytes are escaped afterwards
	Absolute                    // it has a scheme
	NoPlus                      // of a scheme in which '+' is never a space
	RawPath                     // of a scheme whose paths are seldom decoded
	DSN                         // it is a MySQL DSN
	FormBody                    //
	HasQuery                    // a '?' came before any '#'
	InFragment                  // also for the keys and values after a '#'
	Routed                      // the fragment is a client-side route, or pairs
	Slashed                     // the path has a '/'
	Deep                        // and a constant segment that names a collection
	Started                     // the word, segment, value or fragment has begun
	Filled                      // with a hole
	Complete                    // the value so far is a number, a boolean, a whole query or escaped as a whole
	Bounded                     // it ends in a hole that cannot bring a '&' along
	Nested                      // the value so far looks like a URL
	InTest                      // the string is used in a test file
	parsed                      // a query that is read as a FormBody is
	quiet                       // only the end state is wanted
)

// lasting are the flags that hold for the whole string, not for one word of it.
const lasting = Sealed | Sent | Patched | InTest | quiet

// progress are the flags that a delimiter resets.
const progress = Started | Filled | Complete | Bounded | Nested | AtBase

// A State is a position in a URL.
type State struct {
	Part  Part
	Flags Flag
	Key   string // the constant key of a Value; the letters of a Base, which may be a scheme
}

// Is reports whether one of the flags is set.
func (s State) Is(flags Flag) bool { return s.Flags&flags != 0 }

// InQuery reports whether the position is in a query or form.
func (s State) InQuery() bool { return s.Part == Key || s.Part == Value || s.Part == WholeQuery }

// InFileURI reports whether the position is in "file:name?key=value".
func (s State) InFileURI() bool { return s.Is(OnDisk) && s.Is(Absolute) }

// InUnnamedOption reports whether the position is in a key of a MySQL DSN, or in a value whose key is not constant.
func (s State) InUnnamedOption() bool { return s.Is(DSN) && s.InQuery() && s.Key == "" }

// StartsLink reports whether the position is the start of an HTML attribute that holds a URL.
func (s State) StartsLink() bool {
	return s.Part == Base && s.Is(Attribute) && s.Is(Sure) && !s.Is(Started)
}

// String names the position for a message.
func (s State) String() string {
	parameter := "query parameter"
	if s.Is(FormBody) && !s.Is(parsed) {
		parameter = "form field"
	}
	switch s.Part {
	case Key:
		return "the name of a " + parameter
	case Value:
		if s.Key == "" {
			return "a " + parameter
		}
		return parameter + " " + strconv.Quote(s.Key)
	case WholeQuery:
		return "the query"
	case Userinfo:
		return "the credentials"
	case Fragment:
		return "the fragment"
	case Filename:
		return "a filename* parameter"
	case Login:
		return "the credentials of a MySQL DSN"
	}
	return "the path"
}

// enter returns the state at the start of another part.
func (s State) enter(part Part, flags Flag) State {
	return State{Part: part, Flags: s.Flags&^progress | flags}
}

func (s State) with(flags Flag) State {
	s.Flags |= flags
	return s
}

// newWord returns the state after the end of a word.
func (s State) newWord(flags Flag) State {
	return State{Part: Base, Flags: s.Flags&lasting | Embedded | flags}
}

// notURL returns the state in a word that has turned out to be no URL.
func (s State) notURL() State { return State{Part: Prose, Flags: s.Flags & (lasting | Embedded)} }
