package fixes

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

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
	pending := d.repairsByPiece()
	var list items
	for _, piece := range site.Pieces {
		switch {
		case piece.Kind == shape.KindOperand && contains(site.Expr, piece.Operand.Expr):
			it := item{op: piece.Operand, value: piece.Parts[0]}
			if repairs := pending[piece]; len(repairs) > 0 {
				it.repair = repairs[0]
			}
			list = append(list, it)
		case piece.Literal != nil && (contains(site.Expr, piece.Literal.Lit) || d.lastResort && d.copiable(piece.Literal.Lit)):
			list = append(list, d.textItem(piece.Text, pending[piece]))
		default:
			d.fail("")
		}
		delete(pending, piece)
	}
	if len(pending) > 0 {
		d.fail("")
	}
	return list
}

// repairsByPiece returns the repairs of each piece of the site. Those of no piece are under nil.
func (d *draft) repairsByPiece() map[*shape.Shape][]*Repair {
	byPiece := map[*shape.Shape][]*Repair{}
	for i, r := range d.Repairs {
		var piece *shape.Shape
		switch r.Kind {
		case Move:
			continue
		case Escape, Reescape, Rebuild, Encode, Separate:
			if n := d.pieceOf(r); n >= 0 {
				piece = d.Site.Pieces[n]
			}
		}
		byPiece[piece] = append(byPiece[piece], &d.Repairs[i])
	}
	return byPiece
}

// pieceOf returns the index of the site's piece that a repair is about, or -1.
// The repair may come from another pass through a loop, which has a site of its own.
func (d *draft) pieceOf(r Repair) int {
	var site *shape.Site
	var isPiece func(*shape.Shape) bool
	if r.Run != nil {
		site, isPiece = r.Run.Shape.Literal.Site, func(s *shape.Shape) bool { return s == r.Run.Shape }
	} else {
		site, isPiece = r.Spot.Operand.Site, func(s *shape.Shape) bool { return s.Operand == r.Spot.Operand }
	}
	if site == nil || site.Expr != d.Site.Expr || len(site.Pieces) != len(d.Site.Pieces) {
		site = d.Site
	}
	return slices.IndexFunc(site.Pieces, isPiece)
}

// textItem returns constant text with its separators corrected, and its data marked.
func (d *draft) textItem(text string, repairs []*Repair) item {
	it := item{text: text}
	for _, r := range repairs {
		at := r.Run.From
		for _, offset := range r.Offsets {
			it.data = append(it.data, at+offset)
		}
		if r.Kind != Separate {
			continue
		}
		if r.Run.Delimiter == 0 || !d.agreed(r.Run) || strings.HasPrefix(text[at:], "&amp;") {
			d.fail("")
			break
		}
		it.text = it.text[:at] + otherSeparator[r.Run.Delimiter] + it.text[at+1:]
	}
	return it
}

// copiable reports whether a fix may spell a literal out elsewhere. A copy would miss the literal's own fix.
func (f *file) copiable(lit *ast.BasicLit) bool {
	return len(lit.Value) <= maxText && !f.faultyText[lit]
}

func (d *draft) rewritable(site *shape.Site) bool {
	small := len(site.Pieces) <= maxPieces && site.Expr.End()-site.Expr.Pos() <= maxText
	return small && !site.Loose && !site.Constant && isPlainString(d.info.TypeOf(site.Expr)) && !d.inFormat(site)
}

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
