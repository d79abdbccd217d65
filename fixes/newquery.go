package fixes

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A spelling tells how to read constant text that something has escaped so far, and that becomes a query.
type spelling struct {
	keeps   shape.Set // the bytes that stay as they are; the others are data
	unclear string    // the bytes that may be data or syntax
}

// asQuery returns the items with the repairs that they need in a query. That has the flags and use of in.
func (d *draft) asQuery(list items, text spelling, in parts.Spot) items {
	in.Part = parts.Key
	for i := range list {
		it := &list[i]
		if it.op != nil {
			startsPair := i == 0 || strings.HasSuffix(list[i-1].text, "&")
			isKey := i+1 < len(list) && strings.HasPrefix(list[i+1].text, "=")
			if wholeQuery := startsPair && it.value.Profile().Is(shape.WholeQuery); wholeQuery {
				it.repair = nil
			} else if it.repair = repairIn(in, *it); in.Part == parts.Key && !isKey {
				d.fail("a part of the query may be one key or several pairs")
			}
		}
		if strings.ContainsAny(it.text, text.unclear) {
			d.fail("its constant text may or may not be escaped already")
		}
		for j, b := range []byte(it.text) {
			switch {
			case b == '&':
				in.Part = parts.Key
			case b == '=':
				in.Part = parts.Value
			case !text.keeps.Has(b):
				it.data = append(it.data, j)
			}
		}
	}
	return list
}

// repairIn returns what an operand needs in a key or value.
func repairIn(spot parts.Spot, it item) *Repair {
	c := it.value.Profile().Content
	spot.Operand, spot.Value, spot.Content = it.op, it.value, c
	kind := Escape
	switch fits := !c.Bytes.HasAny("&+#% ") && !c.Is(shape.WholeQuery); {
	case fits, c.Is(shape.PresumedFit), guess.Escaped(it.op.Name):
		kind = Rebuild
	case it.value.Escaper() != nil:
		kind = Reescape
	}
	return &Repair{Kind: kind, Spot: &spot, strict: true}
}

// queryChain returns a chain that is ready for the pairs of a query, or nil if the builder cannot or may not write them.
func (d *draft) queryChain(query items) *chain {
	if c := (&chain{draft: d}); d.style == Builder {
		if c.chooseMode(query); c.canWrite(query) {
			return c
		}
	}
	return nil
}

// queryCode returns an expression for a query: a chain if that is wanted and possible.
func (d *draft) queryCode(query items, asChain bool) code {
	if c := d.queryChain(query); c != nil && asChain && !query.constant() && len(query) > 1 {
		c.buildQuery(query)
		return c.code()
	}
	return d.concatenation(query)
}

// escapeValues moves an escaper from around a whole query to its values.
func (d *draft) escapeValues(r Repair) {
	if d.wrapOnly {
		d.fail("")
		return
	}
	d.describe("Escape only the values of the query")
	e, ok := d.escapingOf(r.Spot)
	if !ok || e.Arg == nil || e.outer != ast.Expr(e.Call) {
		d.fail(escapedElsewhere)
		return
	}
	v := d.refs.Local(e.Arg)
	site := siteIn(e.input, func(s *shape.Site) bool {
		inVariable := v != nil && d.holder(s.Expr) == v && s.Assign == nil && len(d.writes(v)) == 1 && d.refs.ReadOnce(v)
		return !s.Inexact && len(s.Pieces) > 1 && (s.Expr == ast.Unparen(e.Arg) || inVariable)
	})
	if site == nil {
		if p := e.input.Profile(); p.Is(shape.Unconstrained) || !p.Bytes.Union(p.Literal).Within(e.Keeps.With("&=")) || p.Bytes.Has('+') {
			d.fail("its values are put in elsewhere")
		}
		d.redo(e, wrapper{})
		return
	}
	query := d.asQuery(d.itemsOf(site, nil).compact(), spelling{e.Keeps, "%" + e.Keeps.Among("+")}, *r.Spot)
	if d.failed {
		return
	}
	d.covers = append(d.covers, extentOf(site.Expr))
	asChain := d.PreferChains || r.Spot.Use.Sink == shape.Query
	switch lit := d.literalBefore(e.Call); {
	case !contains(e.Call, site.Expr):
		d.rewriteAt(site.Expr, d.queryCode(query, asChain))
		d.redo(e, wrapper{})
	case lit != nil && !asChain && d.copiable(lit) && d.isSum(query):
		d.rewriteSpan(lit.Pos(), e.Call.End(), d.concatenation(slices.Concat(items{{text: d.constantText(lit)}}, query)))
	default:
		d.rewriteAt(e.Call, d.queryCode(query, asChain))
	}
}
