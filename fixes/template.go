package fixes

import (
	"github.com/urllint/urllint/internal/model/shape"
)

func (d *draft) escapeAction(r Repair) {
	verb := r.Spot.Operand.Verb
	if r.Kind != Escape || !r.Spot.InQuery() || r.Spot.Scheme.LiteralPlus || r.Spot.Content.Is(shape.PassedEscaped|shape.Escaped) {
		d.fail("templates have no escaper for this part")
		return
	}
	d.describe("Pipe the value through urlquery")
	end := d.literalOffset(verb.Literal.Lit, verb.Literal.Offset+verb.Length)
	d.replaceAt(end, end, " | urlquery")
}
