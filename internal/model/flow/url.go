package flow

import (
	"go/ast"
	"go/constant"
	"strings"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

var (
	wholeURL     = shape.Hole(known.URL)
	urlText      = shape.Hole(shape.Content{Bytes: known.URL.Bytes, Traits: known.URL.With(shape.FromURLType), Source: "URL.String"})
	requestText  = shape.Hole(shape.Content{Bytes: known.URL.Bytes, Traits: urlText.Profile().With(shape.RequestURI), Source: "URL.String"})
	withQuery    = shape.Hole(shape.Content{Traits: shape.TraitsOf(shape.AddsQuery)})
	withFragment = shape.Hole(shape.Content{Traits: shape.TraitsOf(shape.AddsFragment)})
	queryValues  = shape.Hole(shape.Content{Bytes: shape.AllBytes, Traits: shape.TraitsOf(shape.Unconstrained, shape.Decoded)})
)

// schemeOf returns the scheme of the url.URL in a slot, if it is constant.
func schemeOf(u *slot) string {
	if scheme, ok := u.field("Scheme").get().Constant(); ok {
		return scheme
	}
	text := u.get()
	for text != nil && len(text.Parts) > 0 && (text.Kind == shape.KindConcat || text.Kind == shape.KindOperand) {
		text = text.Parts[0]
	}
	if text == nil {
		return ""
	}
	scheme, _, _ := strings.Cut(text.Text, ":")
	return scheme
}

func (d *declarations) literalScheme(lit *ast.CompositeLit) string {
	for _, e := range lit.Elts {
		if pair, ok := e.(*ast.KeyValueExpr); ok && nameOf(pair.Key) == "Scheme" {
			if value := d.info.Types[pair.Value].Value; value != nil && value.Kind() == constant.String {
				return constant.StringVal(value)
			}
		}
	}
	return ""
}

// overwrite notes that a statement replaces the query or path of a URL which nothing has read since it was made.
func (a assignment) overwrite(u *slot, target *ast.SelectorExpr, source ast.Expr, value *shape.Shape) {
	a.fn.Mentions |= urlFieldMentions[target.Sel.Name] &^ shape.MentionsQuery
	if text, ok := value.Constant(); u == nil || !u.unread || source == nil || ok && text == "" {
		return
	}
	before := u.field(target.Sel.Name).get()
	switch {
	case target.Sel.Name == "Path" && before == nil && !mentionsField(source, "Path"):
		a.use(source, u.value, shape.Use{Sink: shape.PathSet, Node: a.stmt})
	case target.Sel.Name != "RawQuery" || a.fn.Mentions&shape.MentionsQuery != 0:
	case before == nil:
		a.use(source, u.value, shape.Use{Sink: shape.QuerySet, Node: a.stmt})
	case a.guards == 0 && before.Kind != shape.KindChoice && (before.Kind != shape.KindText || before.Text != ""):
		a.use(source, withQuery, shape.Use{Sink: shape.QuerySet, Node: a.stmt})
	}
}

func mentionsField(e ast.Expr, name string) (found bool) {
	ast.Inspect(e, func(n ast.Node) bool {
		if selector, ok := n.(*ast.SelectorExpr); ok && selector.Sel.Name == name {
			found = true
		}
		return !found
	})
	return found
}

// urlString returns a URL's text, with the parts that this function is known to have set.
func (c *libraryCall) urlString() *shape.Shape {
	text, u := urlText, c.place(c.receiver, false)
	if c.self != nil && c.self.Kind == shape.KindHole && c.self.Profile().Is(shape.RequestPath) && u.field("RawQuery").get() == nil {
		text = requestText
	}
	isSet := func(field string) bool {
		value := u.field(field).get()
		return value != nil && value.Kind != shape.KindChoice && (value.Text != "" || value.Kind == shape.KindConcat)
	}
	if isSet("RawQuery") {
		text = shape.Concat(text, withQuery)
	}
	if isSet("Fragment") {
		text = shape.Concat(text, withFragment)
	}
	return text
}

func (c *libraryCall) urlQuery() *shape.Shape {
	c.fn.Mentions |= shape.MentionsQuery
	if c.place(c.receiver, false).field("RawQuery").get() == nil {
		c.use(c.receiver, c.self, shape.Use{Sink: shape.QueryRead, Node: c.call})
	}
	if c.onlyRead != ast.Expr(c.call) && c.changedAndDropped() {
		c.Uses = append(c.Uses, shape.Use{Shape: c.element(c.call, queryValues), Sink: shape.QueryCopy, Node: c.call, Func: &c.fn.Func})
	}
	return queryValues
}

// putValue adds a value to a url.Values.
func (c *libraryCall) putValue() {
	value := c.element(c.expr(1), c.arg(1))
	value.Operand.Key = c.key(1)
	c.grow(c.receiver, c.self, value)
}

// joinedURL returns url.JoinPath of its arguments.
func (c *libraryCall) joinedURL() *shape.Shape {
	c.use(c.expr(c.From), c.raw(c.From), shape.Use{Sink: shape.Link, Node: c.call})
	c.use(nil, shape.Join(c.elements(c.From+1), slash), shape.Use{Sink: shape.PathElement, Node: c.call})
	return wholeURL
}
