package fixes

import (
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A move is a site cut where something was appended to a URL in the wrong place.
type move struct {
	url, tail items
	delimiter byte           // that starts the tail, which lacks it
	chosen    *shape.Operand // the variable that holds the delimiter, if it is not constant
	state     parts.State
}

func (d *draft) splitMove(list items) (m move) {
	r := d.repair(Move)
	if d.Site.Assign != nil {
		m.url = d.accumulator()
	}
	i, offset := 0, 0
	if r.Run != nil {
		m.state, i, offset = r.Run.State, d.pieceOf(*r), r.Run.From
	} else if m.state = r.Spot.State; r.Spot.Operand.Role != shape.Accumulator {
		i = 1 + d.pieceOf(*r)
	}
	if i < 0 || i >= len(list) || m.state.IsEmbedded() {
		d.fail("the URL is put together over several statements, or stands in other text")
		return m
	}
	before, after := list.splitAt(i, offset)
	if m.url = append(m.url, before...); len(after) > 0 && after[0].op == nil {
		m.delimiter, after[0] = after[0].text[0], after[0].slice(1, len(after[0].text))
	} else if len(after) > 0 && isSeparator(after[0].value.Profile()) {
		m.delimiter, m.chosen, after = '?', after[0].op, after[1:]
	}
	if m.tail = after.compact(); len(m.url) == 0 || len(m.tail) == 0 || m.delimiter == 0 {
		d.fail("the URL is put together over several statements")
	}
	return m
}

// accumulator turns the site's u += x into u = x, and returns u.
func (d *draft) accumulator() items {
	d.reassign(d.Site.Assign, "")
	before := &shape.Operand{Expr: d.Site.Assign.Lhs[0], Site: &shape.Site{Func: d.Site.Func}}
	return items{{op: before, value: shape.Anything}}
}

func isSeparator(p *shape.Profile) bool { return !p.Dynamic && p.Literal.Within(shape.SetOf("?&")) }

// move is rebase, and also sees to the statements around the site.
func (c *chain) move(m move) {
	if c.rebase(m); c.failed {
		return
	}
	switch {
	case c.lastResort:
	case m.chosen != nil:
		c.removeChoice(m.chosen)
	case c.repair(Move).Spot != nil && c.Site.Func.Mentions&shape.MentionsProbe != 0:
		c.fail("") // the site is one branch of a choice, which a chain in each would leave pointless
	}
	c.guardLaterAdditions()
}

// rebase gives the whole URL to the builder, which puts each part in its place.
func (c *chain) rebase(m move) {
	if c.failed {
		return
	}
	c.base = c.concatenation(m.url)
	tail, fragment, hasFragment := m.tail.cut('#')
	switch m.delimiter {
	case '#':
		fragment, hasFragment = m.tail, true
	case '/':
		path, query, hasQuery := tail.cut('?')
		c.call("Path", c.plain(path))
		if hasQuery {
			c.addPairs(query)
		}
	default:
		c.addPairs(tail)
	}
	if hasFragment {
		c.call("Fragment", c.plain(fragment))
	}
}

// plain returns the items as raw text, if none of them is encoded or is syntax.
func (c *chain) plain(list items) code {
	for _, it := range list {
		raw := it.op == nil || it.repair == nil && it.value.Profile().IsPlain(shape.Unconstrained|shape.SetByImporters)
		if !raw || strings.ContainsAny(it.text, "%=&?") {
			c.fail("")
		}
	}
	return c.concatenation(list)
}
