package flow

import (
	"go/ast"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// joined returns strings.Join of its arguments.
func (c *libraryCall) joined() *shape.Shape {
	list := c.element(c.call, c.arg(0))
	list.Operand.Role, list.Operand.Name = shape.Elements, nameOf(c.expr(0))
	return shape.Join(list, c.arg(1))
}

var slash = shape.Shared("/")

// elements returns the arguments from the first on, as a slice.
func (c *libraryCall) elements(first int) *shape.Shape {
	if c.call.Ellipsis.IsValid() {
		return c.arg(len(c.call.Args) - 1)
	}
	site := c.site(c.call)
	site.Inexact = true
	var list []*shape.Shape
	for i := first; i < len(c.call.Args); i++ {
		list = append(list, c.operand(site, c.expr(i), c.arg(i)))
	}
	return shape.List(list...)
}

// joinsNamedURL reports whether a call is path.Join or filepath.Join, and its first element is named as a whole URL.
func joinsNamedURL(call *ast.CallExpr, entry *known.Entry) bool {
	return (entry.Op == known.PathJoin || entry.Op == known.FileJoin) && len(call.Args) > 1 && guess.AbsoluteURL(nameOf(call.Args[0]))
}

// joinedPath returns path.Join or filepath.Join of its arguments.
func (c *libraryCall) joinedPath() *shape.Shape {
	joined := shape.Join(c.elements(0), slash)
	first := c.raw(0)
	if joinsNamedURL(c.call, c.Entry) {
		first = c.arg(0)
	}
	c.use(c.expr(0), first, shape.Use{Sink: shape.Cleaned, Node: c.call})
	if c.Op == known.PathJoin {
		return shape.Map(joined, &shape.Transform{Keeps: shape.AllBytes, InPlace: true, Sets: shape.TraitsOf(shape.Segments), Call: c.call})
	}
	t := &shape.Transform{Keeps: shape.AllBytes, Sets: shape.TraitsOf(shape.FilePath|shape.OSSeparated, shape.Segments), Call: c.call}
	for _, arg := range c.args {
		if text, _ := arg.Constant(); strings.ContainsAny(text, "?#%") {
			t.Sets = t.Sets.Without(shape.FilePath)
		}
	}
	return shape.Map(joined, t)
}
