package flow

import (
	"strings"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// maxLayouts is the number of layouts up to which a choice among them is followed.
const maxLayouts = 4

// formattedTime returns what Time.Format writes with a layout. The shape of a time tells whether its zone can start with '+'.
func (c *libraryCall) formattedTime(layout *shape.Shape, budget int) *shape.Shape {
	if budget > 1 && layout != nil && layout.Kind == shape.KindChoice && len(layout.Parts) == 2 && layout.Parts[1].Kind == shape.KindText {
		return shape.Either(c.formattedTime(layout.Parts[0], budget-1), c.formattedTime(layout.Parts[1], 1))
	}
	text, ok := layout.Constant()
	if !ok {
		return shape.Presume(shape.UnknownLayout)
	}
	format := known.TimeLayout(text)
	format.From = c.fn.Name
	return shape.Map(c.arg(known.Receiver), &format)
}

// parsedTime returns the time that time.Parse reads, and takes its text for validated.
func (c *libraryCall) parsedTime() *shape.Shape {
	layout, ok := c.raw(0).Constant()
	if !ok {
		return nil
	}
	format := known.TimeLayout(layout)
	c.checked(c.expr(c.From), c.raw(c.From), format.Apply(known.Zoned).Bytes, c.call)
	if len(c.call.Args) > 2 || format.Keeps.Has('+') || strings.Contains(layout, "MST") {
		return nil
	}
	return shape.Hole(known.UTC)
}
