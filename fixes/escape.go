package fixes

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/names"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A wrapper is the text before and after an expression that makes it another one.
type wrapper struct{ before, after string }

func call(function string) wrapper { return wrapper{function + "(", ")"} }

// in returns w inside outer.
func (w wrapper) in(outer wrapper) wrapper {
	return wrapper{outer.before + w.before, w.after + outer.after}
}

// wrap puts w around e, in place of its parentheses if w is a call.
func (d *draft) wrap(e ast.Expr, w wrapper) {
	inner := e
	if strings.HasSuffix(w.before, "(") && !d.commented(d.offset(e.Pos()), d.offset(e.End())) {
		inner = ast.Unparen(e)
	}
	d.around(e, inner, w.before, w.after)
}

var modeNames = [...]string{encodingrules.Component: "Component", encodingrules.Form: "Form", encodingrules.Strict: "Strict"}

// modeFor returns the encoding for a value. Component leaves '() raw, so it neither replaces an escaper nor goes into other text.
func modeFor(r Repair) encodingrules.Mode {
	switch s := r.Spot; {
	case r.Kind == Reescape || s.Is(parts.Embedded) || s.Part == parts.Userinfo || s.Part == parts.Filename || s.Part == parts.Signed:
		return encodingrules.Strict
	case s.Is(parts.FormBody):
		return encodingrules.Form
	}
	return encodingrules.Component
}

// modeOf is modeFor, but Strict for a string that is also signed.
func (d *draft) modeOf(r Repair) encodingrules.Mode {
	for _, s := range d.Layout.SpotsOf(r.Spot.Operand.Expr) {
		if s.Part == parts.Signed || s.Is(parts.Embedded) {
			return encodingrules.Strict
		}
	}
	return modeFor(r)
}

// builder returns the function that starts a chain in a mode.
func (d *draft) builder(mode encodingrules.Mode, pos token.Pos) string {
	if mode == encodingrules.Component {
		return d.qualify(BuilderPath, "New", pos)
	}
	return d.qualify(BuilderPath, modeNames[mode]+".New", pos)
}

func (d *draft) replaceAll(old, by string, pos token.Pos) wrapper {
	return wrapper{d.qualify("strings", "ReplaceAll", pos) + "(", ", " + strconv.Quote(old) + ", " + strconv.Quote(by) + ")"}
}

// escaper returns the wrapper that escapes a string for its spot.
func (d *draft) escaper(r Repair, pos token.Pos) wrapper {
	s := r.Spot
	d.describe("Escape the value for " + s.State.String())
	if d.style == Builder {
		if r.Slashes {
			return wrapper{d.builder(d.modeOf(r), pos) + `("").Path(`, ").String()"}
		}
		return call(d.qualify(BuilderPath, modeNames[d.modeOf(r)]+".Escape", pos))
	}
	// All of net/url's escapers but QueryEscape leave punctuation raw, so they neither replace another nor go into other text.
	lenient := r.Kind != Reescape && !s.Is(parts.Embedded)
	switch {
	case lenient && r.Slashes:
		return wrapper{"(&" + d.qualify("net/url", "URL", pos) + "{Path: ", "}).EscapedPath()"}
	case lenient && s.Part == parts.Userinfo:
		return wrapper{d.qualify("net/url", "User", pos) + "(", ").String()"}
	case lenient && d.onlyIn(r, func(s *parts.Spot) bool { return s.Part == parts.Path && !s.Is(parts.Embedded) }):
		return call(d.qualify("net/url", "PathEscape", pos))
	}
	w := call(d.qualify("net/url", "QueryEscape", pos))
	if !d.onlyIn(r, func(s *parts.Spot) bool { return s.InQuery() && !s.Is(parts.NoPlus|parts.Patched) }) {
		w = w.in(d.replaceAll("+", "%20", pos))
	}
	if r.Slashes {
		w = w.in(d.replaceAll("%2F", "/", pos))
	}
	return w
}

// placed returns the spots in which an operand is certainly part of a URL.
func (f *file) placed(op *shape.Operand) (spots []*parts.Spot) {
	for _, s := range f.Layout.SpotsOf(op.Expr) {
		certain := s.Is(parts.Sure) && (s.Part != parts.Base || s.Is(parts.Sealed))
		if certain && sameVerb(s.Operand, op) && (!s.Is(parts.InTest) || op.Site.Func.Test) {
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

// escapable fails the draft if escaping the raw operand would break a use that works.
func (d *draft) escapable(r Repair) {
	op := r.Spot.Operand
	const encoded = shape.Escaped | shape.PlusForSpace | shape.Spelled | shape.PassedEscaped
	for _, s := range append(d.placed(op), r.Spot) {
		switch c := s.Content; {
		case c.Is(shape.PassedEscaped) || c.Is(encoded) && !c.Is(shape.WholeURL|shape.PathOnly):
			d.fail("it sometimes holds text that is escaped already")
		case c.Is(shape.WholeQuery) && !c.Is(shape.WholeURL):
			d.fail("it sometimes holds a whole query")
		case r.Slashes && !inPath(s), !r.Slashes && s.Part == parts.Base, s.Part == parts.WholeQuery, s.Part == parts.Login:
			d.fail("it also lands in another part of a URL")
		}
	}
	switch {
	case op.Site.Constant:
		d.fail("a constant cannot call an escaper")
	case d.Layout.Opened(op.Expr):
		d.fail("it sometimes brings URL syntax of its own")
	case op.Role == shape.Remote, op.Role == shape.Argument && (op.Cell == nil || !d.Refs.ReadOnce(op.Cell.Var)):
		d.fail("the function that puts it into the URL may also need it raw")
	case d.Layout.Verbatim(op.Expr) && !spellsURL(op.Site):
		d.fail("the string is also used outside a URL")
	}
}

// spellsURL reports whether a site's own text, or the name that it starts with, shows that it is a URL or query.
func spellsURL(site *shape.Site) bool {
	if len(site.Pieces) > 1 && site.Pieces[0].Operand != nil && names.URL.Ends(site.Pieces[0].Operand.Name) {
		return true
	}
	for _, piece := range site.Pieces {
		if p := piece.Profile(); piece.Kind == shape.KindText && (p.Marks != 0 || p.Literal.Has('=')) {
			return true
		}
	}
	return false
}
