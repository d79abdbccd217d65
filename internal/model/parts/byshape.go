package parts

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// readByShape reports whether the destination leaves it open if a string is a URL.
func readByShape(u *shape.Use) bool {
	return !u.Sink.Decides() || u.Sink == shape.Patched || u.Sink == shape.Value && !known.NamesObject(u.Scheme) && (!u.KeepsPairs || u.Shape.Profile().SpellsURL())
}

// alternatives reads each string that a shape can be on its own. The name is the last one given to it.
func (w *walker) alternatives(s *shape.Shape, name string) {
	p := s.Profile()
	if !p.Literal.HasAny("?&#/@*<") && !p.Is(shape.PlusForSpace) || p.Marks == 0 && !p.Dynamic && !p.Composite {
		return
	}
	switch s.Kind {
	case shape.KindOperand:
		if !guess.URL(name) && !isMessage(name) && !w.signs(name) && s.Operand.Role != shape.Reported {
			name = s.Operand.Name
		}
		w.alternatives(s.Parts[0], name)
	case shape.KindChoice, shape.KindList:
		if key := (alternative{s, guess.URL(name), isMessage(name), w.signs(name), w.use.Func.Test}); !w.read[key] {
			w.read[key] = true
			for _, part := range s.Parts {
				w.alternatives(part, name)
			}
		}
	default:
		if w.use.Sink == shape.Shown && p.Literal.Has(' ') && !invites(s) {
			w.words(s)
		} else if state, ok := w.beginByShape(s, name); ok {
			w.root(s, state)
		}
	}
}

// invites reports whether a message asks its reader to follow a link.
func invites(message *shape.Shape) bool {
	return slices.ContainsFunc(message.Parts, func(piece *shape.Shape) bool {
		prose, _, _ := strings.Cut(piece.Text, "://")
		return guess.Invitation(prose)
	})
}

// words reads the pieces of a printed message, of which each may be a URL that was built before.
func (w *walker) words(message *shape.Shape) {
	if key := (alternative{shape: message}); message.Kind == shape.KindConcat && !w.read[key] {
		w.read[key] = true
		for _, piece := range message.Parts {
			w.alternatives(piece, "")
		}
	}
}

// An alternative is a fork that has been read under a kind of name.
type alternative struct {
	shape                      *shape.Shape
	url, message, signed, test bool
}

// isMessage reports whether a name says that its string is for people, or for looking up or comparing something.
func isMessage(name string) bool {
	return guess.Message(name) || guess.Logger(name) || guess.Key(name) || guess.Compared(name)
}

// beginByShape returns the state in which to read a string of which the destination says nothing.
func (w *walker) beginByShape(text *shape.Shape, name string) (s State, ok bool) {
	p := text.Profile()
	if w.vetoed(text, name) {
		return s, false
	}
	s.Patched = w.use.Sink == shape.Patched
	switch {
	case (w.use.Sink == shape.Elsewhere || w.use.Sink == shape.Stored) && w.signs(w.use.Key) && (!isOneWord(p) || !p.SpellsURL()):
		s.Part = Signed
	case !p.Literal.HasAny("?/") && p.Literal.Has('=') && !guess.URL(name) && (w.signs(name) || guess.Signature(maker(text))):
		s.Part = Signed // pairs that are signed as they are
	case p.Literal.Has('\n') && text.AlwaysStarts(isMethodLine):
		s.Part = Signed
	case !isOneWord(p):
	case p.Literal == shape.SetOf("=&") && !startsWithURL(text) && !guess.URL(name) && !guess.Pairs(name) && !guess.Pairs(w.use.Key):
		return s, false // pairs with no key in sight can be any format
	case p.Marks&shape.LaterPair != 0 && w.start(text).Stop == '=' && w.hasOwnPairs(text):
		s = s.enterQuery()
	case showsQuery(p) || guess.URL(name):
		s.KnownURL = true
	}
	return w.asDataSource(s, text), true
}

// hasOwnPairs reports whether a string that starts with "key=" is a query, and no setting whose value is a URL:
//
//	"--broker=" + brokerURL
//	"DATABASE_URL=postgres://host/db?user=" + user + "&ssl=true"
func (w *walker) hasOwnPairs(text *shape.Shape) bool {
	if w.start(text).First == '-' {
		return false
	}
	for _, piece := range text.Parts {
		if i := strings.IndexAny(piece.Text, "?&"); i >= 0 {
			return piece.Text[i] == '&'
		}
		if piece.Profile().Literal.Has('&') && !w.isURL(piece) {
			return true
		}
	}
	return text.Kind != shape.KindConcat
}

// signs reports whether the destination, or a name of the string, says that it is signed.
func (w *walker) signs(name string) bool { return w.use.ToSigner || guess.Signature(name) }

// maker returns the name of the function that puts the last value into a string, or "".
func maker(s *shape.Shape) string {
	for s.Kind != shape.KindOperand {
		i := len(s.Parts) - 1
		for i >= 0 && s.Parts[i].Kind == shape.KindText {
			i--
		}
		if i < 0 {
			return ""
		}
		if s = s.Parts[i]; s.Kind == shape.KindJoin {
			s = s.Parts[0]
		}
	}
	return s.Operand.Site.Func.Name
}

func isMethodLine(text *shape.Shape) bool { return guess.MethodLine(text.Text) }

// vetoed reports whether a string is a message, a key or a shell command, by its name and its text.
func (w *walker) vetoed(text *shape.Shape, name string) bool {
	p := text.Profile()
	switch {
	case guess.Key(name): // a function such as WithKey may well return a URL
		return p.Marks&shape.Scheme == 0 && name != w.use.Func.Name
	case guess.Compared(name), p.SpellsURL() && masksSecret(text), w.isLabel(text):
		return true
	case guess.Letter(name) && p.SpellsURL():
		return false
	}
	return isMessage(name) && !isOneWord(p) || p.Marks&shape.Command != 0 && !p.SpellsURL()
}

// isLabel reports whether a String method makes text such as "list.peers?zone=" + zone, which starts with a constant
// word and has no scheme and no path.
func (w *walker) isLabel(text *shape.Shape) bool {
	if w.use.Func.Name != "String" || w.use.Func.Receiver == "" || text.Profile().Literal.HasAny(":/") {
		return false
	}
	start := w.start(text)
	return shape.Alphanumeric.Has(start.First) && start.Stop == '?'
}

// masksSecret reports whether a string has a mask where its password or token would be.
func masksSecret(s *shape.Shape) bool {
	var text strings.Builder
	for _, piece := range s.Parts {
		if constant, ok := piece.Constant(); ok && len(constant) < maxLine {
			text.WriteString(constant)
		} else {
			text.WriteByte(Hole)
		}
	}
	return guess.MaskedSecret(text.String())
}

func isOneWord(p *shape.Profile) bool { return !p.Literal.HasAny(" \n") }

// showsQuery reports whether text has a query, and is no regular expression.
func showsQuery(p *shape.Profile) bool {
	spread := p.Literal.Has('?') && p.Literal.Has('/') && (p.Literal.Has('=') || p.Is(shape.WholeQuery))
	return (p.Marks&shape.QueryPair != 0 || spread) && !p.Literal.HasAny(`\^*(|`)
}
