package fixes

import (
	"go/ast"
	"net/url"
	"strconv"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// escapeElements escapes the elements of strings.Join, and keeps its separator as it is spelled.
func (d *draft) escapeElements(r Repair) {
	join := r.Spot.Operand.Expr.(*ast.CallExpr)
	sep := d.constantText(join.Args[len(join.Args)-1])
	d.escapable(r)
	r.Slashes = sep == "/" && r.Spot.Part == parts.Path
	inValue := d.onlyIn(r, func(s *parts.Spot) bool { return s.Part == parts.Value })
	switch {
	case len(join.Args) != 2 || d.info.Types[join.Args[1]].Value == nil:
		d.fail("the separator is not constant, so each element must be escaped before the join")
	case sep == "+" && r.Spot.InQuery(), sep == "%20":
		d.escapeSpaced(r, join, sep)
	case inValue && strings.ContainsAny(sep, "&%+") && !strings.ContainsAny(sep, " #") && shape.BadEscape(sep) < 0:
		d.joinAsValues(r, join, sep)
	case strings.ContainsAny(sep, "&#%+") || !inValue && strings.ContainsAny(sep, "= ?"):
		d.fail("each element must be escaped before the join")
	default:
		w := d.escaper(r, join.Pos())
		if escaped := encodingrules.Strict.Escape(sep); escaped != sep && !r.Slashes && !strings.Contains(sep, " ") {
			w = w.in(d.replaceAll(escaped, sep, join.Pos()))
		}
		d.wrap(join, w)
	}
}

// joinWithSpace writes the space that the separator of strings.Join stands for.
func (d *draft) joinWithSpace(r Repair) {
	d.describe("Join the list with a space")
	join, _ := ast.Unparen(r.Spot.Operand.Expr).(*ast.CallExpr)
	if join == nil || d.calleeName(join) != "strings.Join" || len(join.Args) != 2 || r.Spot.Content.Is(shape.Escaped) || d.calleeUsesAgain(r.Spot) {
		d.fail("it is joined elsewhere, or from escaped elements")
		return
	}
	d.replace(join.Args[1].Pos(), join.Args[1].End(), `" "`)
}

// escapeSpaced leaves it to the escaper to write a separator that stands for a space.
func (d *draft) escapeSpaced(r Repair, join *ast.CallExpr, sep string) {
	w := d.escaper(r, join.Pos())
	if plus := d.writesPlus(r); plus && sep == "%20" {
		w = w.in(d.replaceAll("+", "%20", join.Pos()))
	} else if !plus && sep == "+" {
		w = w.in(d.replaceAll("%20", "+", join.Pos()))
	}
	d.replace(join.Args[1].Pos(), join.Args[1].End(), `" "`)
	d.wrap(join, w)
}

// joinAsValues has url.Values escape each element, where the separator is syntax, as "&id=" is.
// The first key stays in the text before, so an empty list still gives an empty value.
func (d *draft) joinAsValues(r Repair, join *ast.CallExpr, sep string) {
	d.describe("Escape each element for " + r.Spot.String())
	between := func(key string) string { return "&" + url.QueryEscape(key) + "=" }
	pos, key := join.Pos(), strings.Trim(sep, "&=")
	if between(key) != sep {
		key = "v"
	}
	w := wrapper{d.qualify("net/url", "Values", pos) + "{" + strconv.Quote(key) + ": ", "}.Encode()"}
	w = w.in(wrapper{d.qualify("strings", "TrimPrefix", pos) + "(", ", " + strconv.Quote(key+"=") + ")"})
	if !d.readsPlus(r) {
		w = w.in(d.replaceAll("+", "%20", pos))
	}
	if between(key) != sep {
		w = w.in(d.replaceAll(between(key), sep, pos))
	}
	d.around(join, join.Args[0], w.before, w.after)
}
