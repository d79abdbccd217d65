package parts

import (
	"go/ast"
	"strings"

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
	Through []*shape.Cell // the parameters that an argument passes on its way; nil for one of another package
}

// Func returns the function that puts the value there.
func (s *Spot) Func() *shape.Func { return s.Operand.Site.Func }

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

	uses       []shape.Use
	ends       map[*shape.Use][]State
	opened     map[ast.Expr]bool
	spotsOf    map[ast.Expr][]*Spot
	runsOf     map[*ast.BasicLit][]*Run
	files      map[*shape.Shape]bool
	verbatim   map[ast.Expr]bool
	signedPath map[ast.Expr]bool
	inFormat   map[ast.Expr]bool
	separators map[base]Next
	joints     map[*shape.Shape]string
}

// Walk lays out every use that can be a URL or a part of one.
func Walk(uses []shape.Use, index *refs.Index) *Layout {
	l := &Layout{uses: uses, ends: map[*shape.Use][]State{}, opened: map[ast.Expr]bool{},
		spotsOf: map[ast.Expr][]*Spot{}, runsOf: map[*ast.BasicLit][]*Run{}}
	w := &walker{Layout: l, refs: index, drivers: driversOf(uses), starts: map[*shape.Shape]Next{}, done: map[visit][]State{}, read: map[alternative]bool{}}
	for i := range uses {
		if w.use = &uses[i]; w.use.Func.Test && w.use.Sink != shape.QuerySet && w.use.Shape.Bare().Kind == shape.KindText {
			continue // no rule looks at a test's constants
		}
		if s, ok := w.begin(); ok {
			if ends := w.root(w.use.Shape, s); s.endOnly {
				l.ends[w.use] = ends
			}
		} else if readByShape(w.use) {
			w.alternatives(w.use.Shape, w.use.Key)
		}
	}
	return l
}

func (w *walker) root(s *shape.Shape, state State) []State {
	state.InTest = w.use.Func.Test
	return w.walk(s, state, Next{})
}

// begin returns the state in which the destination starts reading.
func (w *walker) begin() (State, bool) {
	parsed := Destination{Reader: Parser, InPage: w.use.InTemplate}
	switch w.use.Sink {
	case shape.Link, shape.Reference:
		parsed.Library = libraries[w.use.Scheme]
		return parsed.start(Base), true
	case shape.Request, shape.QueryRead:
		return Destination{Reader: Requester}.start(Base), true
	case shape.QuerySet, shape.PathSet:
		return Destination{Reader: Parser, endOnly: true}.start(Base), true
	case shape.PathElement:
		s := parsed.start(Path)
		s.Depth, s.Prefix.MayHoldQuery = InCollection, true
		return s, true
	case shape.Query:
		s := parsed.start(Base).enterQuery()
		s.Scheme.LiteralPlus = schemeNamed(strings.ToLower(w.use.Scheme)).LiteralPlus
		return s, true
	case shape.Form:
		return State{Destination: parsed, Dialect: FormBody}.enterQuery(), true
	case shape.Pairs:
		return State{Destination: parsed, Dialect: ParsedPairs}.enterQuery(), true
	case shape.DecodedPath:
		return State{Part: DecodedPath}, true
	case shape.Hash:
		return State{Part: Signed}, true
	}
	return State{}, false
}

// Ends returns the states in which the URL of a QuerySet or PathSet can end.
func (l *Layout) Ends(u *shape.Use) []State { return l.ends[u] }

// SpotsOf returns every place in which the value of an operand lands.
func (l *Layout) SpotsOf(e ast.Expr) []*Spot { return l.spotsOf[e] }

// RunsOf returns the runs of a literal, over all its uses.
func (l *Layout) RunsOf(lit *ast.BasicLit) []*Run { return l.runsOf[lit] }

// Opened reports whether, in some use, the operand brings URL syntax of its own.
func (l *Layout) Opened(e ast.Expr) bool { return l.opened[e] }
