package fixes

import (
	"go/ast"
	"strconv"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// inPlace makes each repair where it is, and leaves the rest of the expression alone.
func (d *draft) inPlace() {
	var operands, inFormat []wrapped
	for _, r := range d.Repairs {
		switch r.Kind {
		case Escape, Reescape, Unwrap, UseSlashes:
			w, ok := d.repairValue(r)
			if op := r.Spot.Operand; ok && r.Kind == Escape && d.Layout.InFormat(op.Expr) {
				inFormat = append(inFormat, wrapped{op, w})
			} else if ok {
				operands = append(operands, wrapped{op, w})
			}
		case Encode:
			d.encode(r)
		case Decode:
			d.decode(r)
		case Separate:
			d.separate(r)
		case SortByByte:
			d.sortByByte(r)
		case KeepQuery:
			d.keepQuery(r.Use)
		case StoreQuery:
			d.storeQuery(r.Use)
		case DropDecode:
			d.dropDecode(r.Use)
		case DecodeAsPath:
			d.decodeAsPath(r.Use)
		case JoinURL:
			d.joinURL(r.Use)
		case PrintAsText:
			d.describe("Print the URL as an argument")
			inFormat = append(inFormat, wrapped{Operand: r.Spot.Operand})
		case SetRawPath:
			d.setRawPath(r.Use)
			return
		}
	}
	d.wrapOperands(operands)
	if len(inFormat) > 0 {
		d.takeOutOfFormat(inFormat)
	}
}

// repairValue returns the wrapper that repairs an operand's string, unless it makes the edits itself.
func (d *draft) repairValue(r Repair) (w wrapper, ok bool) {
	op := r.Spot.Operand
	switch {
	case op.Role == shape.Action:
		d.escapeAction(r)
	case r.Kind == Reescape:
		return d.reescape(r)
	case r.Kind == Unwrap:
		d.unwrap(r)
	case r.Kind == UseSlashes:
		d.describe("Join the path with slashes")
		w = call(d.qualify("path/filepath", "ToSlash", op.Expr.Pos()))
		if r.Slashes {
			d.escapable(r)
			w = w.in(d.escaper(r, op.Expr.Pos()))
		}
		return w, true
	case op.Role == shape.Elements:
		d.escapeElements(r)
	case !d.useEscapedPath(r):
		d.escapable(r)
		return d.escaper(r, op.Expr.Pos()), true
	}
	return w, false
}

// escapeElements escapes the result of strings.Join, and keeps its separator as it is spelled.
func (d *draft) escapeElements(r Repair) {
	join := r.Spot.Operand.Expr.(*ast.CallExpr)
	sep, err := strconv.Unquote(d.text(join.Args[len(join.Args)-1]))
	d.escapable(r)
	r.Slashes = sep == "/" && r.Spot.Part == parts.Path
	w, escaped := d.escaper(r, join.Pos()), encodingrules.Strict.Escape(sep)
	switch {
	case sep == "+" && r.Spot.InQuery(), sep == "%20":
		d.replace(join.Args[1].Pos(), join.Args[1].End(), `" "`)
		if plus := d.writesPlus(r); plus && sep == "%20" {
			w = w.in(d.replaceAll("+", "%20", join.Pos()))
		} else if !plus && sep == "+" {
			w = w.in(d.replaceAll("%20", "+", join.Pos()))
		}
	case err != nil || strings.ContainsAny(sep, "&#%+= ?"):
		d.fail("each element must be escaped before the join")
	case escaped != sep && !r.Slashes:
		w = w.in(d.replaceAll(escaped, sep, join.Pos()))
	}
	d.wrap(join, w)
}
