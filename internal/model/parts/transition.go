package parts

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// maxKey bounds the keys that a state remembers.
const maxKey = 60

var (
	plusIsPlus   = []string{"mailto", "otpauth", "sms", "tel", "xmpp", "bitcoin"}
	decodesPath  = []string{"", "http", "https", "ws", "wss", "otpauth"}
	neverInPaths = shape.SetOf("\\^*|[]`")
	wordBytes    = shape.Alphanumeric.With("-._~:%@{}+")
)

// step returns the state after one byte, moving the cursor on if it reads more.
func step(s State, c *cursor) State {
	if s.Part >= DecodedPath {
		if s.Flags |= Started; c.byte() == '/' {
			s.Flags = s.Flags&^progress | Slashed
		}
		return s
	}
	if ended, ok := endOfWord(s, c); ok {
		return ended
	}
	if c.atPlaceholder() {
		c.i++
		return s.with(Started)
	}
	switch s.Part {
	case Base, Prose:
		return stepWord(s, c)
	case Host:
		return stepHost(s, c)
	case Path:
		return stepPath(s, c)
	case Key:
		return stepKey(s, c)
	case Value:
		return stepValue(s, c)
	case Fragment:
		return stepFragment(s, c)
	case Filename:
		if c.byte() == ';' {
			return s.newWord(0)
		}
	}
	return s
}

// endOfWord returns the state after a byte that ends a URL inside other text.
func endOfWord(s State, c *cursor) (State, bool) {
	if s.Is(Sealed) {
		return s, false
	}
	standsAlone := s.Is(Sure) && !s.Is(Embedded) && s.Part != Base
	switch b := c.byte(); b {
	case ' ':
		line, _, _ := strings.Cut(c.rest()[:min(len(c.rest()), 200)], "\n")
		_, pair, found := strings.Cut(line, "&")
		goesOn := found && shape.StartsPair(pair) || !found && line == c.rest() && c.next.Stop == '&'
		return s.newWord(0), !standsAlone || s.Part != Value || !goesOn
	case '\n', '\r', '\t':
		return s.newWord(0), true
	case '"', '\'', '`', '<', '>':
		if b != '<' && b != '>' && (c.after("=") || c.after(":") || c.after(": ")) && !s.InQuery() {
			if c.after("href=") || c.after("src=") || c.after("action=") {
				return s.newWord(Attribute | Sure), true
			}
			return s.newWord(Attribute), true
		}
		return s.newWord(0), !standsAlone && s.Part != Filename
	case '(':
		if c.after("]") {
			return s.newWord(Attribute), true
		}
		return s.newWord(0), s.Part <= Prose
	case ')', '|':
		return s.newWord(0), s.Is(Embedded) && !s.Is(DSN)
	}
	return s, false
}

// opening returns the state after a scheme or another sure sign, if the cursor is at one.
func opening(s State, c *cursor) (State, bool) {
	switch c.byte() {
	case ':':
		scheme := c.word()
		if c.i == 0 && s.Part == Base {
			scheme = s.Key
		}
		flags := s.Flags&(lasting|Embedded) | Sure | Absolute
		if slices.Contains(plusIsPlus, scheme) {
			flags |= NoPlus
		}
		if !slices.Contains(decodesPath, scheme) {
			flags |= RawPath
		}
		switch {
		case strings.HasPrefix(c.rest(), "//"):
			c.i += len("//")
			return State{Part: Host, Flags: flags}, true
		case scheme == "file" && c.rest() == "" && c.next.Stop == '?': // as SQLite takes it
			return State{Part: Path, Flags: flags | OnDisk}, true
		case flags&NoPlus != 0 && (c.i <= len(scheme) || s.Is(Embedded)) || scheme == "magnet":
			return State{Part: Path, Flags: flags}, true
		case (scheme == "data" || scheme == "javascript") && s.Part == Base:
			return s.notURL(), true
		}
	case '@':
		if isDSN(c.text[c.i:]) {
			return State{Part: Path, Flags: s.Flags&lasting | Sure | DSN | RawPath | Opaque}, true
		}
	case '*':
		if c.after("filename") && strings.HasPrefix(c.rest(), "=") {
			c.i++
			return State{Part: Filename, Flags: s.Flags&lasting | Sure | NoPlus}, true
		}
	}
	return s, false
}

func stepWord(s State, c *cursor) State {
	if opened, ok := opening(s, c); ok {
		return opened
	}
	b := c.byte()
	switch {
	case (b == '=' || b == ',') && !s.Is(Sealed):
		return s.newWord(0)
	case s.Part == Prose || s.Is(Embedded) && !s.Is(Attribute):
		return s.notURL()
	case b == '/' && !s.Is(Started) && strings.HasPrefix(c.rest(), "/") && s.Is(Sure|Attribute):
		c.i++
		return s.enter(Host, Sure)
	case b == '&' && !s.Is(Started):
		s.Flags |= Opaque // what it is appended to is out of sight
		fallthrough
	case b == '/' || b == '?' || b == '#' || b == '&':
		if s.Is(Attribute) && c.after("](") {
			s.Flags |= Sure
		}
		return stepPath(s.enter(Path, 0), c)
	case wordBytes.Has(b) || s.Is(Sealed):
		return s.with(Started)
	}
	return s.notURL()
}

func stepHost(s State, c *cursor) State {
	switch c.byte() {
	case '/', '?', '#':
		if !s.Is(Started) && s.Is(Absolute) { // as in file:///
			s.Flags |= RawPath
		}
		return stepPath(s.enter(Path, 0), c)
	case '@':
		if opened, ok := opening(s, c); ok {
			return opened
		}
		return s.enter(Host, 0)
	case ':':
		return s.with(Started | Complete)
	}
	return s.with(Started)
}

func stepPath(s State, c *cursor) State {
	if !s.Is(Slashed|Absolute) || c.byte() == '@' && !s.Is(Absolute) {
		if opened, ok := opening(s, c); ok {
			return opened
		}
	}
	switch b := c.byte(); {
	case b == '?':
		return s.enter(Key, HasQuery)
	case b == '#':
		return s.enter(Fragment, InFragment)
	case b == '&' && c.beforePair():
		return startPair(s, c).with(HasQuery)
	case b == '@' && !s.Is(Absolute|Slashed): // as in user:password@address/database
		s.Flags |= DSN
	case b == '/':
		if word := c.word(); word != "" && word != "api" && word != "rest" && !isVersion(word) && (s.Is(Slashed) || !s.Is(Absolute)) {
			s.Flags |= Deep
		}
		return s.enter(Path, Slashed)
	case !s.Is(Sure) && (neverInPaths.Has(b) || !s.Is(Slashed) && !wordBytes.Has(b)):
		return stepWord(s.notURL(), c)
	}
	s.Flags = s.Flags&^AtBase | Started
	return s
}

func isVersion(word string) bool {
	return shape.Digits.Has(word[0]) || len(word) > 1 && word[0] == 'v' && shape.Digits.Has(word[1])
}

// startPair returns the state after a '&', which HTML spells "&amp;".
func startPair(s State, c *cursor) State {
	if strings.HasPrefix(c.rest(), "amp;") {
		c.i += len("amp;")
	}
	return s.enter(Key, 0)
}

func stepKey(s State, c *cursor) State {
	switch b := c.byte(); {
	case b == '=' && (s.Is(Sure) || s.Is(Started) && !strings.HasPrefix(c.rest(), "=")):
		value := s.enter(Value, Sure)
		if !s.Is(Filled) && c.i-c.begin <= maxKey {
			value.Key = c.text[c.begin:c.i]
		}
		return value
	case b == '&':
		return startPair(s, c)
	case b == '#':
		return s.enter(Fragment, InFragment)
	case !s.Is(Sure) && !shape.KeyBytes.Has(b):
		return s.notURL()
	}
	return s.with(Started)
}

func stepValue(s State, c *cursor) State {
	switch c.byte() {
	case '&':
		return startPair(s, c)
	case '#':
		if !s.Is(FormBody) && (s.Is(Started) || !meantAsData(c)) {
			return s.enter(Fragment, InFragment)
		}
	case '?':
		if !s.Is(Nested) && s.Is(Started) && (c.beforePair() || c.rest() == "" && c.i == 0 && c.next.First == Hole) {
			return s.enter(Key, 0)
		}
	case '/', ':':
		s.Flags |= Nested
	}
	s.Flags = s.Flags&^Complete | Started
	return s
}

// meantAsData reports whether the '#' that starts a value is followed by the rest of that value.
func meantAsData(c *cursor) bool {
	value, _, more := strings.Cut(c.rest()[:min(len(c.rest()), maxKey)], "&")
	colour := (len(value) == 3 || len(value) == 6) && shape.SetOf(value).Within(shape.Digits.With("abcdefABCDEF"))
	return more || colour || value == "" && c.next.First == Hole
}

func stepFragment(s State, c *cursor) State {
	switch b := c.byte(); {
	case (b == '?' || b == '&') && (c.beforePair() || c.rest() == "" && c.next.First == Hole && b == '?'):
		if !s.Is(Started) {
			s.Flags |= Routed
		}
		return startPair(s, c)
	case b == '=' && !s.Is(Routed):
		return s.enter(Value, Routed)
	case (b == '/' || b == '!') && (!s.Is(Started) || s.Is(Filled) || c.i > 0):
		s.Flags |= Routed
	}
	return s.with(Started)
}

// isDelimiter reports whether the byte that led from one state to another is worth a Run of its own.
func isDelimiter(b byte, from, to State, first bool) bool {
	switch b {
	case '?', '&':
		return to.Part == Key && !to.Is(Started)
	case '#':
		return to.Part == Fragment
	case '/':
		return first && from.Part == Fragment && !to.Is(Routed)
	}
	return false
}
