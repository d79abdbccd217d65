package fixes

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A chain is a builder expression: prefix + New(base).calls.String() + suffix.
type chain struct {
	*draft
	mode           encodingrules.Mode
	prefix, suffix items
	base           code
	calls          []code
	bare           bool // it makes a query without its '?', and no URL
	queryOnly      bool // it leaves the path and the credentials in its base
}

// chain rewrites the site as a builder chain.
func (d *draft) chain() { d.writeChain(&chain{draft: d}) }

// chainQuery is chain for the query alone. What comes before it is repaired in place.
func (d *draft) chainQuery() { d.writeChain(&chain{draft: d, queryOnly: true}) }

func (d *draft) writeChain(c *chain) {
	list := d.siteItems()
	if d.failed {
		return
	}
	c.chooseMode(list)
	d.describe(chainTitle)
	if d.repair(Move) != nil {
		c.move(d.splitMove(list))
	} else if c.isWholeQuery() {
		c.buildQuery(list)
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

const chainTitle = "Build the URL with encodingrules"

// chooseMode picks Strict if the chain takes the place of an escaper, and otherwise what the repairs ask for.
func (c *chain) chooseMode(list items) {
	for i, it := range list {
		if it.repair != nil {
			c.mode = max(c.mode, c.modeOf(*it.repair))
		}
		if it.op == nil {
			continue
		}
		staysInBase := !list[:i].repaired() && c.landsIn(it, parts.Path)
		if c.writtenEscaper(it) != nil && !staysInBase || c.encodedValues(it) != nil {
			c.mode = encodingrules.Strict
		}
	}
}

// isWholeQuery reports whether the site is all of a query or form body.
func (c *chain) isWholeQuery() bool {
	found := false
	for _, r := range c.Repairs {
		if r.Spot == nil {
			continue
		}
		whole, pieces := r.Spot.Use.Shape.Bare(), r.Spot.Operand.Site.Pieces
		isQuery := r.Spot.Use.Sink == shape.Query || r.Spot.Use.Sink == shape.Pairs || r.Spot.Use.Sink == shape.Form
		isAll := len(pieces) > 0 && len(whole.Parts) == len(pieces) && whole.Parts[0] == pieces[0]
		if found = isQuery && isAll; !found {
			break
		}
	}
	return found
}

// build makes a chain of a site that holds the start of the query, or path segments.
func (c *chain) build(list items) {
	list, fragment, hasFragment := list.cut('#')
	head, query, hasQuery := list.cut('?')
	inFragment := func(r Repair) bool { return r.Spot != nil && r.Spot.InFragment() }
	if slices.ContainsFunc(c.Repairs, inFragment) {
		c.fail("")
	}
	base, withUser, withPath := head, false, false
	if !c.queryOnly {
		head, withUser = c.addUser(head)
		base, withPath = c.addPath(head), head.repaired()
	}
	if !withUser {
		c.prefix, base = splitPrefix(base)
	}
	if hasQuery {
		base = c.addQuery(base, query, withPath)
	}
	if withPath && !c.readsWell(base) {
		c.fail("")
	}
	c.base = c.concatenation(base)
	if hasFragment {
		c.addFragment(fragment)
	}
	cutsFormat := !c.isSum(c.prefix) || !c.isSum(c.suffix)
	cutsPath := len(c.prefix) > 1 && len(base) > 1
	onlyAppends := c.Site.Assign != nil && len(c.prefix)+len(base) == 0
	if (cutsFormat || cutsPath || onlyAppends) && !c.PreferChains && !c.lastResort {
		c.fail("")
	}
}

// readsWell reports whether a chain that adds to the path holds enough of the URL to beat an escaper around the operand.
func (c *chain) readsWell(base items) bool {
	bare := len(c.prefix) > 0 && (len(base) == 0 || len(base) == 1 && base[0].text == "/")
	return len(c.prefix) <= 1 && c.isSum(base) && (!bare || len(c.calls) > 1)
}

// splitPrefix keeps what may hold '?' or '#' outside the base, where the builder cannot take it for a query or a fragment.
func splitPrefix(head items) (prefix, base items) {
	for i, it := range slices.Backward(head) {
		if it.op != nil && !isPlainPath(it.value.Profile()) {
			return head[:i+1], head[i+1:]
		}
	}
	return nil, head
}

func isPlainPath(p *shape.Profile) bool {
	return !p.Bytes.HasAny("?#") && !p.Is(shape.Unconstrained, shape.PresumedFit, shape.PassedEscaped, shape.WholeURL)
}

func (c *chain) call(method string, args ...code) {
	c.calls = append(c.calls, joined(args, ", ").wrapped(call(method)))
}

// addUser takes "name:password@" out of a URL that is sure to have a host.
func (c *chain) addUser(head items) (rest items, ok bool) {
	if len(head) < 5 || head[0].op != nil || head[1].op == nil || !c.landsIn(head[1], parts.Userinfo) {
		return head, false
	}
	host, found := strings.CutPrefix(head[4].text, "@")
	rest = slices.Concat(head[:1].with(host), head[5:])
	var text strings.Builder
	for _, it := range rest {
		text.WriteString(it.text)
	}
	isLogin := found && strings.HasSuffix(head[0].text, "://") && head[2].text == ":" && head[3].op != nil
	hasHost := strings.Contains(encodingrules.New(text.String()).User("u", "p").String(), "u:p@")
	if !isLogin || !hasHost || rest.repaired() {
		c.fail("")
		return head, false
	}
	c.call("User", c.value(head[1:2], parts.Userinfo), c.value(head[3:4], parts.Userinfo))
	return rest, true
}

// value returns the raw text of a key, value or segment, if the builder would write its right parts byte for byte.
func (c *chain) value(list items, part parts.Part) code { return c.raw(list, part, false) }

// raw is value, also for a path that keeps its slashes.
func (c *chain) raw(list items, part parts.Part, slashes bool) code {
	escape := c.mode.Escape
	if slashes {
		escape = func(path string) string { return c.mode.New("").Path(path).String() }
	}
	var terms []code
	for _, it := range list {
		if it.op == nil {
			raw, err := c.mode.Unescape(it.spelled())
			if err != nil || escape(raw) != it.spelled() {
				c.fail("")
			}
			terms = append(terms, source(quote(raw)))
			continue
		}
		p := it.value.Profile()
		unchanged := !it.faulty() && p.Bytes.Within(known.Modes[c.mode].Keeps) && p.IsPlain()
		escapedAlike := it.faulty() && it.repair.Slashes == slashes && !isCommaList(*it.repair) && !needsPunctuation(*it.repair) || !it.faulty() && c.writtenEscaper(it) != nil && !slashes
		if !c.landsIn(it, part) || !unchanged && !escapedAlike || slashes && p.Is(shape.RequestPath) {
			c.fail("")
		}
		terms = append(terms, c.rawValue(it))
	}
	if terms == nil {
		return source(`""`)
	}
	return joined(terms, " + ")
}

func (c *chain) addFragment(fragment items) {
	if len(c.suffix) == 0 && len(fragment) == 1 && fragment.constant() && c.mode.New("").Fragment(fragment[0].text).String() == "#"+fragment[0].text {
		c.call("Fragment", source(quote(fragment[0].text)))
	} else {
		c.suffix = slices.Concat(c.suffix.with("#"), fragment)
	}
}

func (c *chain) code() code {
	size := len(c.base) + 4
	for _, call := range c.calls {
		size += 1 + len(call)
	}
	out := make(code, 0, size)
	if len(c.prefix) > 0 {
		out = append(append(out, c.concatenation(c.prefix)...), chunk{text: " + "})
	}
	out = append(out, c.base.wrapped(call(c.builder(c.mode, c.Expr.Pos())))...)
	dot, end := ".", "String()"
	if c.bare {
		end = "Query()"
	}
	_, assigned := c.refs.Parent(c.Expr).(*ast.AssignStmt)
	wasSpread, alone := c.line(c.Expr.Pos()) != c.line(c.Expr.End()), len(c.prefix)+len(c.suffix) == 0
	if assigned && wasSpread && alone && len(c.calls) > 2 {
		dot = ".\n\t" + c.indentation(c.Expr.Pos())
	}
	for _, call := range append(c.calls, source(end)) {
		out = append(append(out, chunk{text: dot}), call...)
	}
	if len(c.suffix) > 0 {
		out = slices.Concat(out, source(" + "), c.concatenation(c.suffix))
	}
	return out
}
