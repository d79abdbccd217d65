package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"strings"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// A route is constant text that may have placeholders, as in "/users/{id}?tab={tab}".
type route struct {
	pos  token.Pos
	text string
}

// fillPlaceholders uses the values that a client will put into a URL, each where its placeholder stands:
//
//	client.R().SetPathParam("q", q).Get("/search?q={q}")
func (c *libraryCall) fillPlaceholders() {
	value := c.raw(c.From)
	switch _, literal := c.expr(c.From).(*ast.CompositeLit); {
	case c.From > 0:
		name, _ := c.raw(c.From - 1).Constant()
		c.fillPlaceholder(name, c.expr(c.From), c.arg(c.From))
	case literal && value != nil && value.Kind == shape.KindList:
		for _, entry := range value.Parts {
			c.fillPlaceholder(entry.Operand.Key, entry.Operand.Expr, entry.Parts[0])
		}
	}
}

// fillPlaceholder takes a placeholder that the function does not show to be in the path.
func (c *libraryCall) fillPlaceholder(name string, e ast.Expr, value *shape.Shape) {
	placeholder := "{" + name + "}"
	before, _, _ := strings.Cut(c.routeWith(placeholder), placeholder)
	pair := strings.LastIndexAny(before, "?&")
	if pair < 0 {
		if c.Op == known.FillRaw {
			c.use(e, value, shape.Use{Sink: shape.PathElement, Key: placeholder, Node: c.call})
		}
		return
	}
	operand := c.element(e, value)
	if c.Op == known.FillEscaped {
		escape := known.PathEscape
		escape.From = nameOf(c.call.Fun)
		operand = c.element(e, shape.Map(operand, &escape))
		operand.Operand.Role = shape.Placeholder
	}
	c.use(nil, shape.Concat(shape.Text(before[pair+1:], nil), operand), shape.Use{Sink: shape.Query, Node: c.call})
}

// routeWith returns the first constant with a placeholder that follows the call, or else the last one before it, or "".
func (c *libraryCall) routeWith(placeholder string) (text string) {
	for _, r := range c.routes() {
		if strings.Contains(r.text, placeholder) {
			if text = r.text; r.pos > c.call.Pos() {
				break
			}
		}
	}
	return text
}

// routes returns the routes that the function mentions, in order.
func (c *libraryCall) routes() []route {
	if c.knownRoutes != nil || c.fn.body == nil {
		return c.knownRoutes
	}
	c.knownRoutes = []route{}
	ast.Inspect(c.fn.body, func(n ast.Node) bool {
		e, _ := n.(ast.Expr)
		value := c.info.Types[e].Value
		if value != nil && value.Kind() == constant.String {
			if text := constant.StringVal(value); strings.Contains(text, "{") && !strings.Contains(text, " ") {
				c.knownRoutes = append(c.knownRoutes, route{e.Pos(), text})
			}
		}
		return value == nil
	})
	return c.knownRoutes
}
