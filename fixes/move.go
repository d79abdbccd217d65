package fixes

import (
	"go/ast"
	"slices"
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
	r := d.move()
	if assign := d.Site.Assign; assign != nil {
		before := &shape.Operand{Expr: assign.Lhs[0], Site: &shape.Site{Func: d.Site.Func}}
		m.url = items{{op: before, value: shape.Anything}}
		d.reassign(assign, "")
	}
	i, offset := 0, 0
	if r.Run != nil {
		m.state, i, offset = r.Run.State, d.pieceOf(*r), r.Run.From
	} else if m.state = r.Spot.State; r.Spot.Operand.Role != shape.Accumulator {
		i = 1 + d.pieceOf(*r)
	}
	if i < 0 || i >= len(list) || m.state.Is(parts.Embedded) {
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

func isSeparator(p *shape.Profile) bool { return !p.Dynamic && p.Literal.Within(shape.SetOf("?&")) }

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
	if m.chosen != nil && !c.lastResort {
		c.removeChoice(m.chosen)
	}
	// With a separator of its own, the site is one branch of a choice, which a chain in each would leave pointless.
	if m.chosen == nil && c.move().Spot != nil && c.Site.Func.Mentions&shape.MentionsProbe != 0 && !c.lastResort {
		c.fail("")
	}
	c.guardLaterAdditions()
}

// plain returns the items as raw text, if none of them is encoded or is syntax.
func (c *chain) plain(list items) code {
	for _, it := range list {
		raw := it.op == nil || it.repair == nil && it.value.Profile().Traits&^(shape.Unknown|shape.Public) == 0
		if !raw || strings.ContainsAny(it.text, "%=&?") {
			c.fail("")
		}
	}
	return c.concatenation(list)
}

// removeChoice deletes the statements that choose a separator, if nothing else reads it.
func (d *draft) removeChoice(separator *shape.Operand) {
	v := d.Refs.Local(separator.Expr)
	if v == nil {
		if !d.pure(separator.Expr) {
			d.fail("")
		}
		return
	}
	if !d.Refs.ReadOnce(v) {
		return
	}
	writes := d.writes(v)
	list := d.siblings(d.statement(writes[0]))
	var choice []ast.Stmt
	for _, write := range writes {
		stmt := statementIn(list, write.Pos())
		if stmt == nil || !d.onlyAssigns(stmt, v) {
			d.fail("")
			return
		}
		choice = append(choice, stmt)
	}
	if !d.remove(slices.Compact(choice)...) {
		d.fail("")
	}
}

// choosesSeparator reports whether the function finds out whether its URL has a query.
func (d *draft) choosesSeparator() bool {
	return d.Site.Func.Mentions&(shape.MentionsProbe|shape.MentionsQuery) != 0
}
