package fixes

import (
	"go/token"
	"slices"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var modeNames = [...]string{encodingrules.Component: "Component", encodingrules.Form: "Form", encodingrules.Strict: "Strict"}

// modeOf returns the encoding for a value. Component leaves '() raw, so it neither replaces an escaper nor goes into other text.
func (f *file) modeOf(r Repair) encodingrules.Mode {
	inText := func(s *parts.Spot) bool { return s.Part == parts.Signed || s.IsEmbedded() }
	switch s := r.Spot; {
	case r.Kind == Reescape, r.strict, s.Part == parts.Userinfo, s.Part == parts.Filename:
	case inText(s), slices.ContainsFunc(f.Layout.SpotsOf(s.Operand.Expr), inText):
	case s.InForm():
		return encodingrules.Form
	default:
		return encodingrules.Component
	}
	return encodingrules.Strict
}

// builder returns the function that starts a chain in a mode.
func (d *draft) builder(mode encodingrules.Mode, pos token.Pos) string {
	if mode == encodingrules.Component {
		return d.qualify(d.Builder, "New", pos)
	}
	return d.qualify(d.Builder, modeNames[mode]+".New", pos)
}

// escaper returns the wrapper that escapes a string for its spot.
func (d *draft) escaper(r Repair, pos token.Pos) wrapper {
	d.describe("Escape the value for " + r.Spot.String())
	if isCommaList(r) {
		return d.escaperOfAll(r, pos).in(d.replaceAll("%2C", ",", pos))
	}
	return d.escaperOfAll(r, pos)
}

// isCommaList reports whether a value is put together with constant commas, which a receiver may tell from escaped ones.
func isCommaList(r Repair) bool {
	p := r.Spot.Value.Profile()
	return r.Kind == Escape && r.Spot.Part == parts.Value && r.Spot.Operand.Role != shape.Elements &&
		p.Composite && p.Literal.Minus(known.QueryEscape.Keeps) == shape.SetOf(",")
}

func (d *draft) escaperOfAll(r Repair, pos token.Pos) wrapper {
	s := r.Spot
	if d.style == Builder && !needsPunctuation(r) {
		if r.Slashes {
			return wrapper{d.builder(d.modeOf(r), pos) + `("").Path(`, ").String()"}
		}
		return call(d.qualify(d.Builder, modeNames[d.modeOf(r)]+".Escape", pos))
	}
	// All of net/url's escapers but QueryEscape leave punctuation raw, so they neither replace another nor go into other text.
	lenient := r.Kind != Reescape && !s.IsEmbedded()
	switch {
	case lenient && r.Slashes:
		w := wrapper{"(&" + d.qualify("net/url", "URL", pos) + "{Path: ", "}).EscapedPath()"}
		if r.Kind == Escape && s.Content.Is(shape.OSSeparated) {
			return call(d.qualify("path/filepath", "ToSlash", pos)).in(w)
		}
		return w
	case lenient && s.Part == parts.Userinfo:
		return wrapper{d.qualify("net/url", "User", pos) + "(", ").String()"}
	case lenient && d.onlyIn(r, func(s *parts.Spot) bool { return s.Part == parts.Path && !s.IsEmbedded() }):
		return call(d.qualify("net/url", "PathEscape", pos))
	}
	w := call(d.qualify("net/url", "QueryEscape", pos))
	if !d.writesPlus(r) {
		w = w.in(d.replaceAll("+", "%20", pos))
	}
	if r.Slashes {
		w = w.in(d.replaceAll("%2F", "/", pos))
	}
	return w
}

// needsPunctuation reports whether a path may start with a host or a drive, or have dot segments that are to be resolved.
// The builder would escape those dots and colons.
func needsPunctuation(r Repair) bool {
	s := r.Spot
	starts := s.Part == parts.Host || s.Part == parts.Base && s.IsRequested() || s.InFileURI()
	return r.Slashes && r.Kind != Reescape && (starts || s.Use.Sink == shape.PathElement || s.Content.Is(shape.Climbs))
}

// writesPlus reports whether the escaper for a repair writes a space as '+'.
func (d *draft) writesPlus(r Repair) bool {
	if d.style == Builder {
		return d.modeOf(r) == encodingrules.Form
	}
	return d.readsPlus(r)
}

// readsPlus reports whether every receiver of a repair's value reads '+' as a space.
func (f *file) readsPlus(r Repair) bool {
	return f.onlyIn(r, func(s *parts.Spot) bool { return s.InQuery() && !s.Scheme.LiteralPlus && !s.Patched })
}
