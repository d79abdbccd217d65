package form

import (
	"cmp"
	"go/ast"
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// Above these sizes a site is not written anew, since nobody could review that.
const (
	maxPieces = 100
	maxText   = 4 << 10
)

// A piece is constant text, as it should be spelled, or an operand of a site that is written anew.
type piece struct {
	text   string
	op     *shape.Operand
	value  *shape.Shape
	repair *Repair
}

// faulty reports whether the piece is an operand that must change.
func (p piece) faulty() bool { return p.repair != nil && p.repair.Kind != Rebuild }

type pieces []piece

// plus returns the list and more pieces, with adjacent text joined and empty text left out.
func (list pieces) plus(more ...piece) pieces {
	list = slices.Clone(list)
	for _, p := range more {
		if n := len(list) - 1; p.op == nil && n >= 0 && list[n].op == nil {
			list[n].text += p.text
		} else if p.op != nil || p.text != "" {
			list = append(list, p)
		}
	}
	return list
}

// cut cuts the list around the first sep in its text.
func (list pieces) cut(sep byte) (before, after pieces, found bool) {
	for i, p := range list {
		if left, right, found := strings.Cut(p.text, string(sep)); found {
			return list[:i].plus(piece{text: left}), pieces{}.plus(piece{text: right}).plus(list[i+1:]...), true
		}
	}
	return list, nil, false
}

// split returns the stretches between the separators.
func (list pieces) split(sep byte) []pieces {
	first, rest, found := list.cut(sep)
	if !found {
		return []pieces{first}
	}
	return append([]pieces{first}, rest.split(sep)...)
}

// constant reports whether the pieces are all text.
func (list pieces) constant() bool {
	return !slices.ContainsFunc(list, func(p piece) bool { return p.op != nil })
}

// hasRepair reports whether a rule has asked for a change to any of the operands.
func (list pieces) hasRepair() bool {
	return slices.ContainsFunc(list, func(p piece) bool { return p.repair != nil })
}

// sitePieces returns the pieces of the finding's site, with their repairs.
func sitePieces(f *Fix) pieces { return pieces{}.plus(piecesOf(f, f.Site, f.Repairs)...) }

// piecesOf takes a site apart. The fix fails unless the site can be written anew from the pieces, with the repairs made.
func piecesOf(f *Fix, site *shape.Site, repairs []Repair) (list pieces) {
	small := site != nil && len(site.Pieces) <= maxPieces && site.Expr.End()-site.Expr.Pos() <= maxText
	if !f.require(small && !site.Inexact && !site.Constant && syntax.IsString(f.Tree.Info.TypeOf(site.Expr)), "") {
		return nil
	}
	for _, s := range site.Pieces {
		switch {
		case s.Operand != nil && syntax.Contains(site.Expr, s.Operand.Expr) && !f.Layout.InFormat(s.Operand.Expr):
			list = append(list, piece{op: s.Operand, value: s.Parts[0]})
		case s.Literal != nil && syntax.Contains(site.Expr, s.Literal.Lit):
			list = append(list, piece{text: s.Text})
		case s.Literal != nil && isCopiable(f, s.Literal.Lit): // a named format is spelled out
			list, f.LastResort = append(list, piece{text: s.Text}), true
		default:
			f.Fail("")
			return nil
		}
	}
	addRepairs(f, list, repairs)
	return list
}

// addRepairs makes the repairs of the pieces' text, and gives each operand its own repair for later.
func addRepairs(f *Fix, list pieces, repairs []Repair) {
	type textByte struct{ piece, offset int }
	spellings := map[textByte]string{}
	for n, r := range repairs {
		switch i := f.indexOf(r); {
		case r.Kind == Move, r.Kind == SplitQuery: // the caller makes these
		case i >= 0 && r.Kind == Encode:
			for _, offset := range r.Offsets {
				spellings[textByte{i, r.Run.From + offset}] = percent(r.Run.Text()[offset])
			}
		case i >= 0 && r.Kind == Separate && r.Run.Delimiter != 0 && !r.Run.IsEmbedded() && allUsesAgree(f, r.Run, (*parts.Run).InQuery):
			spellings[textByte{i, r.Run.From}] = otherSeparator[r.Run.Delimiter]
		case i >= 0 && r.Spot != nil && slices.Contains([]Kind{Escape, Reescape, Rebuild, Unwrap, SetRawPath}, r.Kind):
			list[i].repair = cmp.Or(list[i].repair, &repairs[n])
		default:
			f.Fail("")
		}
	}
	for i := range list {
		for offset := len(list[i].text) - 1; offset >= 0 && len(spellings) > 0; offset-- {
			if text, ok := spellings[textByte{i, offset}]; ok {
				list[i].text = list[i].text[:offset] + text + list[i].text[offset+1:]
			}
		}
	}
}

// isCopiable reports whether a fix may spell a literal out elsewhere. A copy would miss the literal's own fix.
func isCopiable(f *Fix, lit *ast.BasicLit) bool {
	return len(lit.Value) <= maxText && !f.respelled[lit]
}

// siteIn returns the first site in a shape that has an operand and is wanted, or nil.
func siteIn(whole *shape.Shape, wanted func(*shape.Site) bool) (site *shape.Site) {
	whole.Visit(map[*shape.Shape]bool{}, func(s *shape.Shape) bool {
		if site == nil && s.Operand != nil && s.Operand.Site != nil && wanted(s.Operand.Site) {
			site = s.Operand.Site
		}
		return site == nil
	})
	return site
}

// rewrite puts code in place of an expression.
func rewrite(f *Fix, e ast.Expr, code edit.Code) {
	if f.Tree.BindsTightly(e) {
		code = code.In(edit.Call(""))
	}
	f.Rewrite(e.Pos(), e.End(), code)
}

// concatenation returns the pieces as a sum, or as a call of fmt.Sprintf if one needs its verb. Faulty operands are repaired.
func concatenation(f *Fix, list pieces) edit.Code {
	var terms, args []edit.Code
	format := ""
	for _, p := range (pieces{}).plus(list...) {
		if p.op == nil {
			terms, format = append(terms, edit.Text(edit.Quote(p.text))), format+strings.ReplaceAll(p.text, "%", "%%")
			continue
		}
		code, verb := edit.Expr(p.op.Expr), cmp.Or(p.op.Verb.Text, "%s")
		if p.faulty() {
			code, verb = escapedOperand(f, p), "%s"
		}
		terms, args, format = append(terms, code), append(args, code), format+verb
	}
	switch {
	case terms == nil:
		return edit.Text(`""`)
	case isSum(f, list):
		return edit.Join(" + ", terms...)
	}
	return edit.Join(", ", slices.Insert(args, 0, edit.Text(edit.Quote(format)))...).In(f.call(f.Expr, "fmt", "Sprintf"))
}

// isSum reports whether concatenation writes the pieces without a format.
func isSum(f *Fix, list pieces) bool {
	return !slices.ContainsFunc(list, func(p piece) bool {
		return p.op != nil && !p.faulty() && (!isPlainVerb(p.op.Verb.Text) || !syntax.IsString(typeOf(f, p.op)))
	})
}

// escapedOperand returns a faulty operand as a rightly escaped string.
func escapedOperand(f *Fix, p piece) edit.Code {
	switch {
	case p.repair.Kind == Unwrap || p.repair.Kind == SetRawPath:
		return rawValue(f, p)
	case p.repair.Kind == Reescape && writtenEscaper(p) == nil:
		return edit.Expr(p.op.Expr).In(asString(f, p.op).In(replaceEscaper(f, *p.repair)))
	}
	return rawValue(f, p).In(escaper(f, *p.repair, p.op.Expr))
}

// rawValue returns an operand as the raw string that it stands for, without the escaper that is written around it.
func rawValue(f *Fix, p piece) edit.Code {
	if call := writtenEscaper(p); call != nil {
		return edit.Expr(call.Arg)
	}
	f.require(!p.faulty() || p.repair.Kind == Escape, "")
	if call := soleFormatting(f, p.op); call != nil && call != p.op.Site.Expr {
		return edit.Expr(call)
	}
	return edit.Expr(ast.Unparen(p.op.Expr)).In(asString(f, p.op))
}

// writtenEscaper returns the escaper that an operand calls directly on one raw string, or nil.
func writtenEscaper(p piece) *shape.Transform {
	if p.op == nil || p.value.Escaper() == nil || !isPlainVerb(p.op.Verb.Text) || p.value.Profile().Is(shape.WholeQuery) {
		return nil
	}
	e := escaping{Transform: p.value.Escaper().Transform, input: p.value.Escaper().Input()}
	if !e.takesRaw() || ast.Unparen(p.op.Expr) != ast.Expr(e.Call) {
		return nil
	}
	return e.Transform
}

// isUnchangedBy reports whether an escaper would write an operand byte for byte as it is.
func (p piece) isUnchangedBy(escaper shape.Transform) bool {
	profile := p.value.Profile()
	return profile.Bytes.Within(escaper.Keeps) && profile.IsPlain(shape.SetByImporters)
}
