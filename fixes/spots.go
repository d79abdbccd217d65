package fixes

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// placed returns the spots in which an operand is certainly part of a URL.
func (f *file) placed(op *shape.Operand) (spots []*parts.Spot) {
	for _, s := range f.Layout.SpotsOf(op.Expr) {
		certain := s.KnownURL && (s.Part != parts.Base || s.IsParsed())
		if certain && sameVerb(s.Operand, op) && (!s.InTest || op.Site.Func.Test) {
			spots = append(spots, s)
		}
	}
	return spots
}

// sameVerb reports whether two operands of one expression are written by the same verb, if by any.
func sameVerb(a, b *shape.Operand) bool {
	x, y := a.Verb.Literal, b.Verb.Literal
	return x == nil || y == nil || x.Offset == y.Offset && (x.Lit == y.Lit || a.Site != b.Site)
}

// onlyIn reports whether all places that a repair affects are of one kind. A new escaper affects each verb that writes its result.
func (f *file) onlyIn(r Repair, ok func(*parts.Spot) bool) bool {
	spots := f.placed(r.Spot.Operand)
	if r.Kind == Reescape {
		spots = f.Layout.SpotsOf(r.Spot.Operand.Expr)
	}
	return ok(r.Spot) && !slices.ContainsFunc(spots, func(s *parts.Spot) bool { return !ok(s) })
}

// calleeUsesAgain reports whether a function on an argument's way has another use for it.
func (f *file) calleeUsesAgain(s *parts.Spot) bool {
	return slices.ContainsFunc(append(s.Through, s.Operand.Cell), func(param *shape.Cell) bool {
		return param != nil && !f.refs.ReadOnce(param.Var)
	})
}

// escapable fails the draft if escaping the raw operand would break a use that works.
func (d *draft) escapable(r Repair) {
	op := r.Spot.Operand
	const encoded = shape.Escaped | shape.PlusForSpace | shape.Spelled | shape.PassedEscaped
	spots := append(d.placed(op), r.Spot)
	for _, s := range spots {
		switch c := s.Content; {
		case c.Is(shape.PassedEscaped) || c.Is(encoded) && !c.Is(shape.WholeURL|shape.PathOnly):
			d.fail("it sometimes holds text that is escaped already")
		case c.Is(shape.WholeQuery) && !c.Is(shape.WholeURL):
			d.fail("it sometimes holds a whole query")
		case r.Slashes && !inPath(s), !r.Slashes && s.Part == parts.Base, s.Part == parts.WholeQuery, s.Part == parts.Login:
			d.fail("it also lands in another part of a URL")
		case s.InUnnamedOption():
			d.fail("it also lands in a MySQL DSN, which decodes only some of its parameters")
		case s.Use.Sink == shape.QueryRead && s.Part <= parts.Path && s.Next.First == 0 && c.Is(shape.FilePath):
			d.fail("the URL's query is read, and only this value can bring one")
		}
	}
	switch {
	case op.Site.Constant:
		d.fail("a constant cannot call an escaper")
	case op.Role != shape.Piece && d.Layout.InFormat(op.Expr):
		d.fail(becomesFormat)
	case d.Layout.Opened(op.Expr) && !onlyJoined(r.Spot), strings.HasPrefix(d.constantText(op.Expr), "&"):
		d.fail("it sometimes brings URL syntax of its own")
	case op.Role == shape.Remote, op.Role == shape.Argument && (op.Cell == nil || slices.Contains(r.Spot.Through, nil) || d.calleeUsesAgain(r.Spot)):
		d.fail("the function that puts it into the URL may also need it raw")
	case d.Layout.Verbatim(op.Expr) && !spellsURL(op.Site), d.onlyPrinted(r.Spot):
		d.fail("the string is also used outside a URL")
	case r.Spot.Part != parts.Signed && slices.ContainsFunc(d.Layout.SpotsOf(op.Expr), signsPairs):
		d.fail("the pairs are also signed, and the receiver may sign them decoded")
	case !slices.ContainsFunc(spots, mayBeRead):
		d.fail("the string is only kept as a name, which others may compare")
	}
}

func signsPairs(s *parts.Spot) bool {
	return s.Part == parts.Signed && !s.Use.Shape.Profile().SpellsURL()
}

// mayBeRead reports whether a value's string is more than the name of something.
func mayBeRead(s *parts.Spot) bool {
	return s.Use.Sink.Decides() || s.Use.Key == s.Use.Func.Name || !guess.Identifies(s.Use.Key)
}

// onlyJoined reports whether a value is a list whose separator brings all the URL syntax that the joined string has.
func onlyJoined(s *parts.Spot) bool {
	return s.Operand.Role == shape.Elements && !s.Value.Profile().Literal.HasAny("?&#=%")
}

// onlyPrinted reports whether a String method writes the pair, and nothing shows that any reader decodes it.
func (f *file) onlyPrinted(spot *parts.Spot) bool {
	decoded := func(s *parts.Spot) bool {
		return s.IsParsed() || s.Scheme.Present || s.Use.Shape.Profile().Literal.Has('?')
	}
	fn := spot.Operand.Site.Func
	isString := fn.Receiver != "" && strings.HasSuffix("."+fn.Name, ".String")
	return isString && spot.InQuery() && !slices.ContainsFunc(f.Layout.SpotsOf(spot.Operand.Expr), decoded)
}

// spellsURL reports whether a site's own text, or the name that it starts with, shows that it is a URL or query.
func spellsURL(site *shape.Site) bool {
	if len(site.Pieces) > 1 && site.Pieces[0].Operand != nil && guess.URL(site.Pieces[0].Operand.Name) {
		return true
	}
	return slices.ContainsFunc(site.Pieces, func(piece *shape.Shape) bool { return piece.Kind == shape.KindText && hasURLSyntax(piece) })
}

func hasURLSyntax(text *shape.Shape) bool {
	return text.Profile().Marks != 0 || text.Profile().Literal.Has('=')
}
