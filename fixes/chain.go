package fixes

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// maxChain is the number of pieces above which a chain would be unreadable.
const maxChain = 100

// A chain is a builder expression: prefix + New(base).calls.String() + suffix.
type chain struct {
	*draft
	mode           encodingrules.Mode
	prefix, suffix items
	base           code
	calls          []code
	end            string
}

// chain rewrites the site as a builder chain.
func (d *draft) chain() {
	if d.Site == nil || len(d.Site.Pieces) > maxChain {
		d.fail("")
		return
	}
	list := d.siteItems()
	if d.failed {
		return
	}
	c := &chain{draft: d, end: "String()"}
	c.chooseMode(list)
	d.describe("Build the URL with encodingrules")
	if i := slices.IndexFunc(d.Repairs, func(r Repair) bool { return r.Kind == Move }); i >= 0 {
		c.rebase(d.splitMove(list, d.Repairs[i]))
	} else if c.isWholeQuery() {
		c.base, c.end = source(`""`), "Query()"
		c.addPairs(list)
	} else if list.repaired() {
		c.build(list)
	}
	if len(c.calls) == 0 {
		d.fail("")
	}
	if !d.failed {
		d.rewrite(c.code())
	}
}

func (c *chain) chooseMode(list items) {
	for _, it := range list {
		switch {
		case it.op != nil && c.writtenEscaper(it) != nil && !c.landsIn(it.op, parts.Path):
			c.mode = encodingrules.Strict
		case it.repair != nil:
			c.mode = max(c.mode, c.modeOf(*it.repair))
		}
	}
}

// isWholeQuery reports whether the site is all of a query or form body.
func (c *chain) isWholeQuery() bool {
	return !slices.ContainsFunc(c.Repairs, func(r Repair) bool {
		if r.Spot == nil {
			return false
		}
		whole, pieces := r.Spot.Use.Shape.Bare(), r.Spot.Operand.Site.Pieces
		isQuery := r.Spot.Use.Sink == shape.Query || r.Spot.Use.Sink == shape.Form
		return !isQuery || len(whole.Parts) != len(pieces) || len(pieces) == 0 || whole.Parts[0] != pieces[0]
	}) && slices.ContainsFunc(c.Repairs, func(r Repair) bool { return r.Spot != nil })
}

// build makes a chain of a site that holds the start of the query, or path segments.
func (c *chain) build(list items) {
	list, fragment, hasFragment := list.cut('#')
	head, query, hasQuery := list.cut('?')
	if slices.ContainsFunc(c.Repairs, func(r Repair) bool { return r.Spot != nil && r.Spot.Is(parts.InFragment) }) {
		c.fail("")
	}
	head, withUser := c.addUser(head)
	first := slices.IndexFunc(head, func(it item) bool { return it.repair != nil })
	if first < 0 {
		first = len(head)
	}
	// What may hold '?' or '#' stays outside, where the builder cannot take it for a query or a fragment.
	outside := 0
	for i, it := range head[:first] {
		if !withUser && it.op != nil && !isPlainPath(it.value.Profile()) {
			outside = i + 1
		}
	}
	c.prefix = head[:outside]
	base := head[outside:first]
	if first < len(head) {
		if len(base) == 0 || !strings.HasSuffix(base[len(base)-1].text, "/") || strings.HasSuffix(base[len(base)-1].text, "//") {
			c.fail("")
		}
		c.addSegments(head[first:])
	}
	if hasQuery {
		var kept items // constant pairs stay in the base, as they are spelled
		for pair, rest, more := query.cut('&'); more && pair.constant(); pair, rest, more = query.cut('&') {
			kept, query = slices.Concat(kept.with("&"), pair), rest
		}
		if !query.repaired() && (query.constant() || len(c.calls) > 0) {
			kept, query = slices.Concat(kept.with("&"), query).tidy(), nil
		}
		if kept = kept.tidy(); len(kept) > 0 {
			kept[0].text = "?" + kept[0].text[1:]
		}
		if first < len(head) && query == nil {
			c.suffix = kept
		} else if first == len(head) {
			base = slices.Concat(base, kept)
		} else if len(kept) > 0 {
			kept[0] = kept[0].slice(1, len(kept[0].text))
			query = slices.Concat(kept.with("&"), query)
		}
		if query != nil {
			c.addPairs(query)
		} else if len(kept) == 0 {
			c.fail("")
		}
	}
	c.base = c.concatenation(base)
	if hasFragment {
		c.addFragment(fragment)
	}
}

func isPlainPath(p *shape.Profile) bool {
	return !p.Bytes.HasAny("?#") && !p.Is(shape.Unknown|shape.Trusted|shape.PassedEscaped|shape.WholeURL)
}

func (c *chain) call(method string, args ...code) {
	out := source(method + "(")
	for i, arg := range args {
		if i > 0 {
			out = append(out, fragment{text: ", "})
		}
		out = append(out, arg...)
	}
	c.calls = append(c.calls, append(out, fragment{text: ")"}))
}

// addUser takes "name:password@" out of a URL that is sure to have a host.
func (c *chain) addUser(head items) (rest items, ok bool) {
	if len(head) < 5 || head[0].op != nil || head[1].op == nil || !c.landsIn(head[1].op, parts.Userinfo) {
		return head, false
	}
	host, found := strings.CutPrefix(head[4].text, "@")
	rest = slices.Concat(head[:1].with(host), head[5:])
	var text strings.Builder
	for _, it := range rest {
		text.WriteString(it.text)
	}
	if !found || head[2].text != ":" || head[3].op == nil || !strings.HasSuffix(head[0].text, "://") || rest.repaired() ||
		!strings.Contains(encodingrules.New(text.String()).User("u", "p").String(), "u:p@") {
		c.fail("")
		return head, false
	}
	c.call("User", c.value(head[1:2], parts.Userinfo), c.value(head[3:4], parts.Userinfo))
	return rest, true
}

// addSegments adds a path that starts with a repaired operand.
func (c *chain) addSegments(path items) {
	for i, it := range path {
		switch text := it.text; {
		case it.op == nil:
			if !strings.HasPrefix(text, "/") || i+1 < len(path) && !strings.HasSuffix(text, "/") || strings.Contains(text, "//") {
				c.fail("")
			}
			if text = text[1:]; i+1 < len(path) {
				text = strings.TrimSuffix(text, "/")
			}
			if text == "" && i+1 == len(path) || c.mode.New("").Path(text).String() != text {
				c.fail("")
			} else if text != "" {
				c.call("Path", source(quote(text)))
			}
		case it.repair == nil || !c.landsIn(it.op, parts.Path) || i > 0 && path[i-1].op != nil || it.value.Profile().Is(shape.RequestPath) && it.repair.Slashes:
			c.fail("")
		case it.repair.Slashes:
			c.call("Path", c.rawValue(it))
		default:
			c.call("Segment", c.rawValue(it))
		}
	}
}

func (c *chain) addPairs(query items) {
	for more := true; more; {
		var pair items
		pair, query, more = query.cut('&')
		key, value, ok := pair.cut('=')
		switch {
		case len(pair) == 1 && pair[0].op != nil:
			c.addValues(pair[0])
		case !ok || len(key) == 0:
			c.fail("")
		case len(value) == 1 && value[0].op != nil && c.integer(value[0]) != nil:
			c.call("AddInt", c.value(key, parts.Key), code{{expr: c.integer(value[0])}})
		default:
			c.call("Add", c.value(key, parts.Key), c.value(value, parts.Value))
		}
	}
}

// addValues adds an operand that is values.Encode().
func (c *chain) addValues(it item) {
	escaper := it.value.Escaper()
	if escaper == nil || !it.value.Profile().Is(shape.WholeQuery) || ast.Unparen(it.op.Expr) != ast.Expr(escaper.Transform.Call) {
		c.fail("")
		return
	}
	c.mode = encodingrules.Strict
	c.call("AddValues", code{{expr: escaper.Transform.Arg}})
}

// integer returns the int that an operand writes in decimal, or nil.
func (c *chain) integer(it item) ast.Expr {
	e, verb := it.op.Expr, it.op.Verb.Text
	if itoa, ok := e.(*ast.CallExpr); ok && isPlainVerb(verb) && c.calleeName(itoa) == "strconv.Itoa" {
		return itoa.Args[0]
	}
	if (verb == "%d" || verb == "%v") && c.typeOf(it.op) == types.Typ[types.Int] && c.landsIn(it.op, parts.Value) {
		return e
	}
	return nil
}

// value returns the raw text of a key or value, if the builder would write its right parts byte for byte.
func (c *chain) value(list items, part parts.Part) code {
	var out code
	for i, it := range list {
		if i > 0 {
			out = append(out, fragment{text: " + "})
		}
		if it.op == nil {
			raw, err := c.mode.Unescape(it.spelled())
			if err != nil || c.mode.Escape(raw) != it.spelled() {
				c.fail("")
			}
			out = append(out, fragment{text: quote(raw)})
			continue
		}
		p := it.value.Profile()
		faulty := it.repair != nil && it.repair.Kind != Rebuild
		unchanged := p.Bytes.Within(shape.KeptBy(c.mode.Escape)) && p.Traits == 0
		if !c.landsIn(it.op, part) || !faulty && !unchanged && c.writtenEscaper(it) == nil {
			c.fail("")
		}
		out = append(out, c.rawValue(it)...)
	}
	if out == nil {
		return source(`""`)
	}
	return out
}

func (c *chain) addFragment(fragment items) {
	if len(c.suffix) == 0 && len(fragment) == 1 && fragment.constant() && c.mode.New("").Fragment(fragment[0].text).String() == "#"+fragment[0].text {
		c.call("Fragment", source(quote(fragment[0].text)))
	} else {
		c.suffix = slices.Concat(c.suffix.with("#"), fragment)
	}
}

func (c *chain) code() (out code) {
	if len(c.prefix) > 0 {
		out = append(c.concatenation(c.prefix), fragment{text: " + "})
	}
	out = append(out, c.base.wrapped(call(c.builder(c.mode, c.Expr.Pos())))...)
	dot := "."
	if _, whole := c.Refs.Parent(c.Site.Expr).(*ast.AssignStmt); whole && c.line(c.Expr.Pos()) != c.line(c.Expr.End()) && len(c.calls) > 2 && len(c.suffix)+len(c.prefix) == 0 {
		dot = ".\n\t" + c.indentation(c.Expr.Pos())
	}
	for _, call := range append(c.calls, source(c.end)) {
		out = append(append(out, fragment{text: dot}), call...)
	}
	if len(c.suffix) > 0 {
		out = slices.Concat(out, source(" + "), c.concatenation(c.suffix))
	}
	return out
}
