package fixes

import (
	"slices"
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

// faulty reports whether the item is an operand that must change.
func (it item) faulty() bool { return it.repair != nil && it.repair.Kind != Rebuild }

type items []item

// Above these sizes a site is not written anew, since nobody could review that.
const (
	maxPieces = 100
	maxText   = 4 << 10
)

// siteItems returns the pieces of the finding's site, if the site can be written anew from them.
func (d *draft) siteItems() items {
	site := d.Site
	if site == nil || !d.rewritable(site) {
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
		case piece.Literal != nil && (contains(site.Expr, piece.Literal.Lit) || d.lastResort && len(piece.Text) <= maxText):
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

func (d *draft) rewritable(site *shape.Site) bool {
	small := len(site.Pieces) <= maxPieces && site.Expr.End()-site.Expr.Pos() <= maxText
	return small && !site.Loose && !site.Constant && isPlainString(d.info.TypeOf(site.Expr)) && !d.inFormat(site)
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

// landsIn reports whether an operand is one value, in the given part of a URL that stands alone.
func (d *draft) landsIn(it item, part parts.Part) bool {
	spots := d.placed(it.op)
	if it.repair != nil {
		spots = append(spots, it.repair.Spot)
	}
	return len(spots) > 0 && !d.Layout.Opened(it.op.Expr) && !slices.ContainsFunc(spots, func(s *parts.Spot) bool {
		return s.Part != part || s.Is(parts.Embedded|parts.DSN)
	})
}

// split returns the stretches between the separators.
func (list items) split(sep byte) (all []items) {
	for more := true; more; {
		var stretch items
		stretch, list, more = list.cut(sep)
		all = append(all, stretch)
	}
	return all
}

// join undoes split.
func join(stretches []items, sep string) (list items) {
	for i, stretch := range stretches {
		if i > 0 {
			list = append(list, item{text: sep})
		}
		list = append(list, stretch...)
	}
	return list.tidy()
}
