package parts

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/names"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// A Spot is a value in its place.
type Spot struct {
	State
	Operand *shape.Operand
	Value   *shape.Shape
	Content shape.Content
	Next    Next
	Use     *shape.Use
}

// A Run is constant text within one part, or one delimiter with the state before it.
type Run struct {
	State
	Shape     *shape.Shape
	From, To  int
	Delimiter byte
	Next      Next // after the shape
	Use       *shape.Use
}

// Text returns the run's text.
func (r *Run) Text() string { return r.Shape.Text[r.From:r.To] }

// BeforeHole reports whether a value follows the run directly.
func (r *Run) BeforeHole() bool { return r.To == len(r.Shape.Text) && r.Next.First == Hole }

// A Layout is where the values and the constant text of a package land.
type Layout struct {
	Spots []*Spot
	Runs  []*Run

	uses     []shape.Use
	ends     map[*shape.Use][]State
	opened   map[ast.Expr]bool
	spotsOf  map[ast.Expr][]*Spot
	runsOf   map[*ast.BasicLit][]*Run
	files    map[*shape.Shape]bool
	verbatim map[ast.Expr]bool
	inFormat map[ast.Expr]bool
}

// Walk lays out every use that can be a URL or a part of one.
func Walk(uses []shape.Use, index *refs.Index) *Layout {
	l := &Layout{uses: uses, ends: map[*shape.Use][]State{}, opened: map[ast.Expr]bool{},
		spotsOf: map[ast.Expr][]*Spot{}, runsOf: map[*ast.BasicLit][]*Run{}}
	w := &walker{Layout: l, refs: index, starts: map[*shape.Shape]Next{}, done: map[visit][]State{}, read: map[alternative]bool{}}
	for i := range uses {
		w.use = &uses[i]
		if s, ok := w.begin(); ok {
			if ends := w.root(w.use.Shape, s); s.Is(quiet) {
				l.ends[w.use] = ends
			}
		} else if readByShape(w.use) {
			w.alternatives(w.use.Shape, w.use.Key)
		}
	}
	return l
}

func (w *walker) root(s *shape.Shape, state State) []State {
	if w.use.Func.Test {
		state.Flags |= InTest
	}
	return w.walk(s, state, Next{})
}

// readByShape reports whether the destination leaves it open if a string is a URL.
func readByShape(u *shape.Use) bool {
	return u.Sink <= shape.Stored || u.Sink == shape.Patched || u.Sink == shape.Value && (!u.Partly || u.Shape.Profile().Marks&(shape.Scheme|shape.QueryPair) != 0)
}

// alternatives reads each string that a shape can be on its own. The name is the last one given to it.
func (w *walker) alternatives(s *shape.Shape, name string) {
	p := s.Profile()
	if !p.Literal.HasAny("?&#/@*<") && !p.Is(shape.PlusForSpace) || p.Marks == 0 && !p.Dynamic && !p.Composite {
		return
	}
	switch s.Kind {
	case shape.KindOperand:
		if !names.URL.Ends(name) && !isMessage(name) && s.Operand.Role != shape.Settled {
			name = s.Operand.Name
		}
		w.alternatives(s.Parts[0], name)
	case shape.KindChoice, shape.KindList:
		if key := (alternative{s, names.URL.Ends(name), isMessage(name), w.use.Func.Test}); !w.read[key] {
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
		return names.Invitation.In(prose)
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
	shape              *shape.Shape
	url, message, test bool
}

// isMessage reports whether a name says that its string is for people, or for looking something up.
func isMessage(name string) bool {
	return names.Message.Ends(name) || names.Logger(name) || names.Key.Ends(name)
}

// begin returns the state in which the destination starts reading.
func (w *walker) begin() (State, bool) {
	const url = Sure | Sealed
	switch w.use.Sink {
	case shape.Link, shape.Reference:
		return State{Flags: url}, true
	case shape.Request, shape.QueryRead:
		return State{Flags: url | Sent}, true
	case shape.QuerySet, shape.PathSet:
		return State{Flags: url | quiet}, true
	case shape.PathElement:
		return State{Part: Path, Flags: url | Slashed | Deep | Opaque}, true
	case shape.Query:
		s, _ := opening(State{}, &cursor{text: w.use.Scheme + "://", i: len(w.use.Scheme)})
		return State{Part: Key, Flags: url | HasQuery | s.Flags&NoPlus}, true
	case shape.Form:
		return State{Part: Key, Flags: Sealed | FormBody | HasQuery}, true
	case shape.DecodedPath:
		return State{Part: DecodedPath}, true
	case shape.Hash:
		return State{Part: Signed}, true
	}
	return State{}, false
}

// beginByShape reads a string of which the destination says nothing.
func (w *walker) beginByShape(text *shape.Shape, name string) (s State, ok bool) {
	p := text.Profile()
	if w.use.Sink == shape.Patched {
		s.Flags |= Patched
	}
	oneWord := !p.Literal.HasAny(" \n")
	hasQuery := p.Marks&shape.QueryPair != 0 || p.Literal.Has('?') && p.Literal.Has('/') && (p.Literal.Has('=') || p.Is(shape.WholeQuery))
	switch {
	case !oneWord && isMessage(name) && (p.Marks&shape.Scheme == 0 || !names.Letter.Ends(name)):
		return s, false
	case names.Key.Ends(name) && p.Marks&shape.Scheme == 0 && (name != w.use.Func.Name || names.Cache.In(name)):
		return s, false
	case p.Marks&(shape.Command|shape.Scheme|shape.QueryPair) == shape.Command:
		return s, false
	case w.use.Sink == shape.Elsewhere && names.Signature(w.use.Key) && (!oneWord || p.Marks&(shape.Scheme|shape.QueryPair) == 0):
		s.Part = Signed
	case oneWord && p.Marks&shape.LaterPair != 0 && w.start(text).Stop == '=':
		if w.start(text).First == Hole && !names.Pairs.In(name) && !names.Pairs.In(w.use.Key) {
			return s, false // "k=v&k=v" with no key in sight can be any format
		}
		s.Part, s.Flags = Key, s.Flags|HasQuery
	case oneWord && (hasQuery && !p.Literal.HasAny(`\^*(|`) || names.URL.Ends(name)):
		s.Flags |= Sure
	}
	return s, true
}

// Ends returns the states in which the URL of a QuerySet or PathSet can end.
func (l *Layout) Ends(u *shape.Use) []State { return l.ends[u] }

// SpotsOf returns every place in which the value of an operand lands.
func (l *Layout) SpotsOf(e ast.Expr) []*Spot { return l.spotsOf[e] }

// RunsOf returns the runs of a literal, over all its uses.
func (l *Layout) RunsOf(lit *ast.BasicLit) []*Run { return l.runsOf[lit] }

// Opened reports whether, in some use, the operand brings URL syntax of its own.
func (l *Layout) Opened(e ast.Expr) bool { return l.opened[e] }
