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

// siteItems returns the pieces of the finding's site with their repairs, if the site can be written anew from them.
// Besides the usual kinds of repair, the caller may know others.
func (d *draft) siteItems(others ...Kind) items {
	if d.Site == nil {
		d.fail("")
		return nil
	}
	return d.itemsOf(d.Site, d.repairsByPiece(others))
}

func (d *draft) itemsOf(site *shape.Site, pending map[*shape.Shape][]*Repair) items {
	if !d.rewritable(site) {
		d.fail("")
		return nil
	}
	list := make(items, 0, len(site.Pieces))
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
func (d *draft) repairsByPiece(others []Kind) map[*shape.Shape][]*Repair {
	byPiece := map[*shape.Shape][]*Repair{}
	for i, r := range d.Repairs {
		var piece *shape.Shape
		switch {
		case r.Kind == Move, r.Kind == SplitQuery:
			continue
		case slices.Contains([]Kind{Escape, Reescape, Rebuild, Encode, Separate}, r.Kind), slices.Contains(others, r.Kind):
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
	return len(lit.Value) <= maxText && len(f.textRepairs[lit]) == 0
}

func (d *draft) rewritable(site *shape.Site) bool {
	small := len(site.Pieces) <= maxPieces && site.Expr.End()-site.Expr.Pos() <= maxText
	return small && !site.Inexact && !site.Constant && isPlainString(d.info.TypeOf(site.Expr)) && !d.inFormat(site)
}

// landsIn reports whether an operand is one value, in the given part of a URL that stands alone.
func (d *draft) landsIn(it item, part parts.Part) bool {
	spots := d.placed(it.op)
	if it.repair != nil {
		spots = append(spots, it.repair.Spot)
	}
	return len(spots) > 0 && !d.Layout.Opened(it.op.Expr) && !slices.ContainsFunc(spots, func(s *parts.Spot) bool {
		return s.Part != part || s.IsEmbedded() || s.Dialect == parts.MySQLDSN
	})
}

// siteIn returns the first site in a shape that has an operand and is wanted, or nil.
func siteIn(whole *shape.Shape, wanted func(*shape.Site) bool) (site *shape.Site) {
	tried := map[*shape.Site]bool{nil: true}
	whole.Visit(map[*shape.Shape]bool{}, func(s *shape.Shape) bool {
		if op := s.Operand; site == nil && op != nil && !tried[op.Site] {
			if tried[op.Site] = true; wanted(op.Site) {
				site = op.Site
			}
		}
		return site == nil
	})
	return site
}

// siteOf returns the site of an expression that has constant text of a URL, or nil.
func (f *file) siteOf(e ast.Expr) *shape.Site {
	if e == nil {
		return nil
	}
	for n := range ast.Preorder(e) {
		lit, _ := n.(*ast.BasicLit)
		if runs := f.Layout.RunsOf(lit); len(runs) > 0 {
			if site := runs[0].Shape.Literal.Site; site != nil && site.Expr == e {
				return site
			}
		}
	}
	return nil
}

// callWith returns the one site in the file that has a run's named format among its pieces, or nil.
func (f *file) callWith(run *parts.Run) (site *shape.Site) {
	for _, other := range f.Layout.RunsOf(run.Shape.Literal.Lit) {
		if other.Use.Sink == shape.Stored && !other.Shape.Literal.Format {
			continue
		}
		found := siteIn(other.Use.Shape, func(s *shape.Site) bool { return slices.Contains(s.Pieces, other.Shape) })
		if found == nil || !f.holds(found.Expr) || site != nil && site.Expr != found.Expr {
			return nil
		}
		site = found
	}
	return site
}
