package record

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/evidence"
	"github.com/urllint/urllint/internal/model/known"
)

// This file has the effects of net/url and net/http. A URL, a request and a response are one node each,
// which holds the encoded text that they were made from.

func isValues(t types.Type) bool { return known.Is(t, "net/url", "Values") }

// isExchange reports whether t is a request or a response, or a list of them. Its URL counts only where the code selects it.
func isExchange(t types.Type) bool {
	if list, ok := t.(*types.Slice); ok {
		t = list.Elem()
	}
	return known.Is(t, "net/http", "Request") || known.Is(t, "net/http", "Response")
}

// escape records that a value is escaped for a URL. Whoever decodes it gets its bytes, and may compare them.
func (r *recorder) escape(x operand) {
	r.mark(x.node, evidence.ToValue, x.pos, "sent as a value in another URL")
	r.send(x.node, evidence.Escapes)
}

// decoded returns a node with text that is taken out of a URL and decoded.
func (r *recorder) decoded(pos token.Pos) evidence.Node {
	return r.fetched(evidence.Escapes, pos, "a decoded part of a URL")
}

// url returns a node that is known to be a URL, made of some pieces.
func (r *recorder) url(pos token.Pos, pieces ...evidence.Node) evidence.Node {
	return r.joined(append(pieces, r.marked(evidence.IsURL, pos, "a URL"))...)
}

func (c *call) escapes() evidence.Node {
	for _, x := range c.all() {
		c.escape(x)
	}
	n := c.marked(evidence.IsEscaped, c.pos, "the result of "+nameOf(c.fn))
	if isValues(c.receiver.t) {
		return c.url(c.pos, n)
	}
	return n
}

func (c *call) unescapes() evidence.Node {
	use := evidence.ToOther
	if c.fn.Name() == "QueryUnescape" {
		use = evidence.ToPlusDecoder
	}
	c.mark(c.arg(0).node, use, c.pos, "decoded by "+nameOf(c.fn))
	return c.decodes()
}

func (c *call) decodes() evidence.Node { return c.decoded(c.pos) }

func (c *call) parses() evidence.Node {
	n := c.url(c.pos, c.mixes())
	c.mark(n, evidence.ToSink, c.pos, "passed to "+nameOf(c.fn))
	return n
}

// requests is the effect of the functions that make or send a request. Its body is no part of its node.
func (c *call) requests() evidence.Node {
	var address []evidence.Node
	for _, arg := range c.args {
		switch {
		case isValues(arg.t):
			c.escape(arg)
		case isString(arg.t) || isExchange(arg.t):
			c.mark(arg.node, evidence.ToSink, c.pos, "passed to "+nameOf(c.fn))
			address = append(address, arg.node)
		default:
			c.sendAsBody(arg)
		}
	}
	return c.url(c.pos, address...)
}

func (r *recorder) sendAsBody(x operand) {
	r.mark(x.node, evidence.ToOutside, x.pos, "sent as a body")
	r.send(x.node, evidence.Data)
}

// bodyOf returns the node of the body of a request or a response.
func (r *recorder) bodyOf(owner operand, pos token.Pos) evidence.Node {
	n, read := r.fetched(evidence.Data, pos, "a body"), r.marked(evidence.ReadsBody, pos, "")
	r.mark(n, evidence.IsOpaque, pos, "a body")
	if known.Is(owner.t, "net/http", "Request") {
		r.copy(owner.node, read)
		r.add(evidence.Edge{From: read, To: n, Way: evidence.Consumed})
	}
	return n
}

func (c *call) spellsURL() evidence.Node {
	return c.encoded(c.receiver, c.marked(evidence.IsRaw, c.pos, "a whole URL"), evidence.ReadsPath, evidence.ReadsQuery)
}

func (c *call) keepsEncoded() evidence.Node {
	return c.encoded(c.receiver, c.marked(evidence.IsEscaped, c.pos, nameOf(c.fn)), evidence.ReadsPath)
}

// encoded returns the node of some encoded parts of a URL. If it is a request's, one of the program's own URLs may be in them.
func (r *recorder) encoded(u operand, content evidence.Node, parts ...evidence.Label) evidence.Node {
	n := r.url(u.pos, u.node, content)
	if field, ok := u.expr.(*ast.SelectorExpr); isExchange(u.t) || ok && isExchange(r.info.TypeOf(field.X)) {
		for _, part := range parts {
			r.mark(n, part, u.pos, "")
		}
	}
	return n
}

func (c *call) usesValues() evidence.Node {
	if len(c.args) < 2 {
		return c.either(c.receiver.node, c.decoded(c.pos))
	}
	for _, arg := range c.args {
		c.escape(arg)
	}
	c.write(c.arg(1).node, c.receiver.node, nil)
	return evidence.None
}

func (c *call) usesHeaders() evidence.Node {
	for _, arg := range c.args {
		c.mark(arg.node, evidence.ToOutside, c.pos, "put into a header")
		c.send(arg.node, evidence.Headers)
	}
	n := c.fetched(evidence.Headers, c.pos, "a header")
	if !isExchange(c.receiver.t) {
		c.copy(c.receiver.node, n)
	}
	return n
}

// field returns the node of a field. That of a standard type depends on the value that it is selected from.
func (r *recorder) field(owner operand, v *types.Var, pos token.Pos) evidence.Node {
	if !r.isStandard(v.Pkg()) {
		return r.place(v)
	}
	if r.kindOf(v.Type()) == noText {
		return evidence.None
	}
	switch name := known.TypeName(owner.t) + "." + v.Name(); name {
	case "Request.URL", "Response.Request", "URL.User":
		return owner.node
	case "Request.RequestURI":
		return r.encoded(owner, r.marked(evidence.IsRaw, pos, "a whole URL"), evidence.ReadsPath, evidence.ReadsQuery)
	case "URL.RawQuery":
		return r.encoded(owner, r.marked(evidence.IsEscaped, pos, name), evidence.ReadsQuery)
	case "URL.RawPath", "URL.RawFragment", "URL.Opaque":
		return r.encoded(owner, r.marked(evidence.IsEscaped, pos, name), evidence.ReadsPath)
	case "URL.Path", "URL.Fragment", "URL.Host", "URL.Scheme", "Request.Form", "Request.PostForm":
		return r.decoded(pos)
	case "Request.Host", "Request.Method", "Request.RemoteAddr", "Response.Status", "Server.URL":
		return r.marked(evidence.IsRaw, pos, name)
	case "Request.Header", "Response.Header":
		n := r.fetched(evidence.Headers, pos, "a header")
		r.send(n.Inward(), evidence.Headers)
		return n
	case "Request.Body", "Response.Body":
		return r.bodyOf(owner, pos)
	case "FileHeader.Filename":
		return r.fetched(evidence.Data, pos, name)
	default:
		n := r.marked(evidence.IsOpaque, pos, name)
		if !isExchange(owner.t) {
			r.alias(owner.node, n, v.Type())
		}
		return n
	}
}

// storeField puts a value into a field.
func (r *recorder) storeField(owner operand, v *types.Var, value operand) {
	if !r.isStandard(v.Pkg()) {
		r.assign(value, r.place(v), v.Type())
		return
	}
	value.node = r.converted(value, v.Type())
	switch name := known.TypeName(owner.t) + "." + v.Name(); name {
	case "URL.Path", "URL.Fragment":
		r.escape(value)
	case "URL.RawQuery", "URL.RawPath", "URL.RawFragment", "URL.Opaque", "URL.User", "URL.Host", "URL.Scheme", "Request.URL":
		r.mark(value.node, evidence.ToSink, value.pos, "stored in "+name)
		r.write(r.url(value.pos, value.node), owner.node, nil)
	case "Request.Body":
		r.sendAsBody(value)
	default:
		r.mark(value.node, evidence.ToOutside, value.pos, "stored in "+name)
		r.write(value.node, owner.node, v.Type())
	}
}
