package fixes

import (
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
		case JoinWithSpace:
			d.joinWithSpace(r)
		case Encode:
			d.encode(r)
		case Decode:
			d.decode(r)
		case Separate:
			d.separate(r)
		case AddSeparator:
			d.addSeparator(r)
		case EscapeValues:
			d.escapeValues(r)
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
	d.wrapOperands(d.pairCredentials(operands))
	if len(inFormat) > 0 {
		d.takeOutOfFormat(inFormat)
	}
}

// repairValue returns the wrapper that repairs an operand's string, unless it makes the edits itself.
func (d *draft) repairValue(r Repair) (w wrapper, ok bool) {
	op := r.Spot.Operand
	switch {
	case op.Role == shape.Appended:
		d.fail("the call also returns the text that it appends to")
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
