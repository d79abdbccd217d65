package fixes

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// An item is a piece of a site that is being rewritten: constant text, or an operand.
type item struct {
	text   string
	op     *shape.Operand
	value  *shape.Shape
	repair *Repair
	data   []int // the bytes of text that are to be encoded
}

type items []item

// A code is the text of a new expression, with operands of the old one left where they are.
type code []fragment

type fragment struct {
	text string
	expr ast.Expr
}

func source(text string) code { return code{{text: text}} }

func (c code) wrapped(w wrapper) code { return slices.Concat(source(w.before), c, source(w.after)) }

// siteItems returns the pieces of the finding's site, if the site can be written anew from them.
func (d *draft) siteItems() items {
	site := d.Site
	if site == nil || site.Loose || site.Constant || !isPlainString(d.info.TypeOf(site.Expr)) {
		d.fail("")
		return nil
	}
	byOperand, byText := map[*shape.Operand]*Repair{}, map[*shape.Shape][]int{}
	for i, r := range d.Repairs {
		switch r.Kind {
		case Escape, Reescape, Rebuild:
			byOperand[d.counterpart(r.Spot.Operand)] = &d.Repairs[i]
		case Encode:
			for _, offset := range r.Offsets {
				text := d.counterpartText(r.Run.Shape)
				byText[text] = append(byText[text], r.Run.From+offset)
			}
		case Move:
		default:
			d.fail("")
		}
	}
	var list items
	for _, piece := range site.Pieces {
		switch {
		case piece.Kind == shape.KindOperand && contains(site.Expr, piece.Operand.Expr):
			list = append(list, item{op: piece.Operand, value: piece.Parts[0], repair: byOperand[piece.Operand]})
			delete(byOperand, piece.Operand)
		case piece.Literal != nil && contains(site.Expr, piece.Literal.Lit):
			list = append(list, item{text: piece.Text, data: byText[piece]})
			delete(byText, piece)
		default:
			d.fail("")
		}
	}
	if len(byOperand)+len(byText) > 0 {
		d.fail("")
	}
	return list
}

func contains(outer, inner ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}

// counterpart returns the site's operand for one that comes from another pass through a loop.
func (d *draft) counterpart(op *shape.Operand) *shape.Operand {
	if op.Site != d.Site && op.Site.Expr == d.Site.Expr {
		if i := slices.IndexFunc(op.Site.Pieces, func(s *shape.Shape) bool { return s.Operand == op }); i >= 0 && i < len(d.Site.Pieces) {
			return d.Site.Pieces[i].Operand
		}
	}
	return op
}

// counterpartText is counterpart for constant text.
func (d *draft) counterpartText(text *shape.Shape) *shape.Shape {
	if site := text.Literal.Site; site != nil && site != d.Site && site.Expr == d.Site.Expr {
		if i := slices.Index(site.Pieces, text); i >= 0 && i < len(d.Site.Pieces) {
			return d.Site.Pieces[i]
		}
	}
	return text
}

// slice returns part of a text item.
func (it item) slice(from, to int) item {
	out := item{text: it.text[from:to]}
	for _, i := range it.data {
		if from <= i && i < to {
			out.data = append(out.data, i-from)
		}
	}
	return out
}

// spelled returns a text item's text with its data encoded.
func (it item) spelled() string {
	var b strings.Builder
	for i := range len(it.text) {
		if slices.Contains(it.data, i) {
			b.WriteString(percent(it.text[i]))
		} else {
			b.WriteByte(it.text[i])
		}
	}
	return b.String()
}

// splitAt cuts the list before a byte of item i.
func (list items) splitAt(i, offset int) (before, after items) {
	before, after = slices.Clone(list[:i]), slices.Clone(list[i:])
	if it := list[i]; it.op == nil {
		before, after[0] = append(before, it.slice(0, offset)), it.slice(offset, len(it.text))
	}
	return before.tidy(), after.tidy()
}

// cut cuts the list around the first sep that is not data.
func (list items) cut(sep byte) (before, after items, found bool) {
	for i, it := range list {
		for offset := range len(it.text) {
			if it.text[offset] == sep && !slices.Contains(it.data, offset) {
				before = append(slices.Clone(list[:i]), it.slice(0, offset))
				after = append(items{it.slice(offset+1, len(it.text))}, list[i+1:]...)
				return before.tidy(), after.tidy(), true
			}
		}
	}
	return list, nil, false
}

// tidy drops empty text and joins adjacent text.
func (list items) tidy() (out items) {
	for _, it := range list {
		switch n := len(out) - 1; {
		case it.op == nil && it.text == "":
		case it.op == nil && n >= 0 && out[n].op == nil:
			for _, i := range it.data {
				out[n].data = append(slices.Clip(out[n].data), len(out[n].text)+i)
			}
			out[n].text += it.text
		default:
			out = append(out, it)
		}
	}
	return out
}

func (list items) constant() bool {
	return !slices.ContainsFunc(list, func(it item) bool { return it.op != nil })
}

func (list items) repaired() bool {
	return slices.ContainsFunc(list, func(it item) bool { return it.repair != nil })
}

func (list items) with(text string) items { return append(slices.Clip(list), item{text: text}).tidy() }

// concatenation returns an expression for the items as they are, with the repairs of their operands made in place.
func (d *draft) concatenation(list items) code {
	list = list.tidy()
	var operands []code
	var format strings.Builder
	formatted, plain := 0, true
	for _, it := range list {
		if it.op == nil {
			format.WriteString(strings.ReplaceAll(it.spelled(), "%", "%%"))
			continue
		}
		operand, verb := code{{expr: it.op.Expr}}, it.op.Verb.Text
		if it.repair != nil && it.repair.Kind != Rebuild {
			operand, verb = d.rawValue(it).wrapped(d.escaper(*it.repair, it.op.Expr.Pos())), ""
		} else if !isPlainVerb(verb) || !isPlainString(d.typeOf(it.op)) {
			plain = false
		}
		if verb == "" {
			verb = "%s"
		} else {
			formatted++
		}
		format.WriteString(verb)
		operands = append(operands, operand)
	}
	if len(list) == 0 {
		return source(`""`)
	}
	if !plain || formatted > 1 {
		out := source(d.qualify("fmt", "Sprintf", d.Expr.Pos()) + "(" + quote(format.String()))
		for _, operand := range operands {
			out = slices.Concat(out, source(", "), operand)
		}
		return append(out, fragment{text: ")"})
	}
	var out code
	for i, it := range list {
		if i > 0 {
			out = append(out, fragment{text: " + "})
		}
		if it.op == nil {
			out = append(out, fragment{text: quote(it.spelled())})
		} else {
			out, operands = append(out, operands[0]...), operands[1:]
		}
	}
	return out
}

func quote(text string) string {
	if strings.Contains(text, `"`) && strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

// rawValue returns an operand as the raw string that it stands for, without the escaper that is written around it.
func (d *draft) rawValue(it item) code {
	if call := d.writtenEscaper(it); call != nil {
		return code{{expr: call.Arg}}
	}
	if it.repair != nil && it.repair.Kind == Reescape {
		d.fail("")
	} else if it.repair != nil && it.repair.Kind == Escape {
		d.escapable(*it.repair)
	}
	return code{{expr: it.op.Expr}}.wrapped(d.asString(it.op))
}

// writtenEscaper returns the escaper that an operand calls directly, or nil.
func (d *draft) writtenEscaper(it item) *shape.Transform {
	escaper := it.value.Escaper()
	if escaper == nil || !isPlainVerb(it.op.Verb.Text) {
		return nil
	}
	e := escaping{Transform: escaper.Transform, input: escaper.Parts[0]}
	if e.Call == nil || e.Arg == nil || ast.Unparen(it.op.Expr) != ast.Expr(e.Call) || !e.isRaw() || it.value.Profile().Is(shape.WholeQuery) {
		return nil
	}
	return e.Transform
}

// landsIn reports whether an operand is one value, in the given part of a URL that stands alone.
func (d *draft) landsIn(op *shape.Operand, part parts.Part) bool {
	spots := d.placed(op)
	return len(spots) > 0 && !d.Layout.Opened(op.Expr) && !slices.ContainsFunc(spots, func(s *parts.Spot) bool {
		return s.Part != part || s.Is(parts.Embedded|parts.DSN)
	})
}

// rewrite replaces the site by new code. Operands stay in place if they are in order; the others are read again.
func (d *draft) rewrite(out code) {
	site := d.Site.Expr
	if d.needsParentheses(site) {
		out = out.wrapped(call(""))
	}
	at, text := site.Pos(), ""
	for i, piece := range out {
		switch {
		case piece.expr == nil:
			text += piece.text
		case piece.expr.Pos() >= at && contains(site, piece.expr) && (!d.pure(piece.expr) || !d.overtakes(piece.expr, out[i+1:], at)):
			d.replace(at, piece.expr.Pos(), text)
			at, text = piece.expr.End(), ""
		default:
			text += d.copyOf(piece.expr, site.Pos())
		}
	}
	d.edits = append(d.edits, edit{d.offset(at), d.offset(site.End()), text, true})
}

// overtakes reports whether e comes before an operand with effects that precedes it in the source.
func (f *file) overtakes(e ast.Expr, rest code, from token.Pos) bool {
	for _, piece := range rest[:min(len(rest), shape.Budget)] {
		if piece.expr != nil && from <= piece.expr.Pos() && piece.expr.Pos() < e.Pos() && !f.pure(piece.expr) {
			return true
		}
	}
	return false
}
