package flow

import (
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// formattedTime returns what Time.Format writes with a layout. The shape of a time tells whether its zone can start with '+'.
func (c *libraryCall) formattedTime(layout *shape.Shape) *shape.Shape {
	if layout != nil && layout.Kind == shape.KindChoice && len(layout.Parts) == 2 && layout.Parts[1].Kind == shape.KindText {
		return shape.Either(c.formattedTime(layout.Parts[0]), c.formattedTime(layout.Parts[1]))
	}
	text, ok := layout.Constant()
	if !ok {
		return shape.Fit
	}
	format := known.TimeLayout(text)
	format.From = c.fn.Name
	return shape.Map(c.arg(known.Receiver), &format)
}
