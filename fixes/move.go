package fixes

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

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

func (d *draft) splitMove(list items, r Repair) (m move) {
	if assign := d.Site.Assign; assign != nil {
		before := &shape.Operand{Expr: assign.Lhs[0], Site: &shape.Site{Func: d.Site.Func}}
		m.url = items{{op: before, value: shape.Anything}}
		d.reassign(assign, "")
	}
	i, offset := 0, 0
	if r.Run != nil {
		m.state, i, offset = r.Run.State, slices.Index(d.Site.Pieces, d.counterpartText(r.Run.Shape)), r.Run.From
	} else if m.state = r.Spot.State; r.Spot.Operand.Role != shape.Accumulator {
		base := d.counterpart(r.Spot.Operand)
		i = 1 + slices.IndexFunc(list, func(it item) bool { return it.op == base })
	}
	if i < 0 || i >= len(list) || m.state.Is(parts.Embedded) {
		d.fail("the URL is put together over several statements, or stands in other text")
		return m
	}
	before, after := list.splitAt(i, offset)
	if m.url = append(m.url, before...); len(after) > 0 && after[0].op == nil {
		m.delimiter, after[0] = after[0].text[0], after[0].slice(1, len(after[0].text))
	} else if len(after) > 0 && !after[0].value.Profile().Dynamic && after[0].value.Profile().Literal.Within(shape.SetOf("?&")) {
		m.delimiter, m.chosen, after = '?', after[0].op, after[1:]
	}
	if m.tail = after.tidy(); len(m.url) == 0 || len(m.tail) == 0 || m.delimiter == 0 {
		d.fail("the URL is put together over several statements")
	}
	return m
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
	if m.chosen != nil && !c.keepers {
		c.removeChoice(m.chosen)
	}
}

// plain returns the items as raw text, if none of them is encoded or is syntax.
func (c *chain) plain(list items) code {
	for _, it := range list {
		if strings.ContainsAny(it.text, "%=&?") || it.op != nil && (it.repair != nil || it.value.Profile().Traits&^(shape.Unknown|shape.Public) != 0) {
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
	declaration := d.statement(d.writes(v)[0])
	var removed []ast.Stmt
	for _, write := range d.writes(v) {
		stmt := d.statement(write)
		for stmt != nil && !slices.Contains(d.siblings(declaration), stmt) {
			stmt = d.statement(d.Refs.Parent(stmt))
		}
		if stmt == nil || !d.onlyAssigns(stmt, v) {
			d.fail("")
			return
		}
		if !slices.Contains(removed, stmt) {
			removed = append(removed, stmt)
			d.remove(stmt)
		}
	}
	// A blank line must not be left first in its block, or beside another.
	first, last := d.edits[len(d.edits)-len(removed)], &d.edits[len(d.edits)-1]
	if d.blankLine(last.end) && (d.siblings(declaration)[0] == declaration || d.blankLine(d.lineStart(first.start-1))) {
		last.end = d.lineEnd(last.end)
	}
}

// onlyAssigns reports whether a statement does nothing but set v.
func (f *file) onlyAssigns(stmt ast.Stmt, v *types.Var) bool {
	only := true
	ast.Inspect(stmt, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			only = only && len(n.Lhs) == 1 && f.Refs.Local(n.Lhs[0]) == v
		case *ast.ValueSpec:
			only = only && len(n.Names) == 1
		case *ast.CallExpr:
			only = only && (strings.HasPrefix(f.calleeName(n), "strings.") || f.info.Types[n.Fun].IsBuiltin() && f.text(n.Fun) == "len")
		case *ast.IfStmt, *ast.BlockStmt, *ast.DeclStmt:
		case ast.Stmt:
			only = false
		}
		return only
	})
	return only
}

// calleeName returns the full name of the function that is called, or "".
func (f *file) calleeName(call *ast.CallExpr) string {
	if fn := typeutil.StaticCallee(f.info, call); fn != nil {
		return fn.FullName()
	}
	return ""
}

// splice puts the tail before the fragment without the builder.
func (d *draft) splice() {
	list := d.siteItems()
	if d.failed {
		d.fail("the URL is put together over several statements, or by a format that is declared elsewhere")
		return
	}
	r := d.Repairs[slices.IndexFunc(d.Repairs, func(r Repair) bool { return r.Kind == Move })]
	m := d.splitMove(list, r)
	if d.failed {
		return
	}
	d.describe("Put the addition before the fragment")
	if m.delimiter != '/' && m.delimiter != '#' && r.Run != nil && (m.state.Is(parts.HasQuery) || !m.state.Is(parts.Opaque)) {
		if m.delimiter = '?'; m.state.Is(parts.HasQuery) {
			m.delimiter = '&'
		}
	}
	tail := slices.Concat(items{{text: string(m.delimiter)}}, m.tail)
	head, fragment, inline := m.url.cut('#')
	_, _, anotherFragment := m.tail.cut('#')
	pos := d.Expr.Pos()
	switch {
	case m.chosen != nil || r.Spot != nil && d.Site.Func.Mentions&shape.MentionsQuery == 0 || r.Run != nil && !d.sameQuery(r.Run):
		d.fail("whether the URL has a query is not known; parse it, or use the builder")
	case m.delimiter == '#' && inline:
		d.rewrite(d.concatenation(slices.Concat(head, tail)))
		if !d.allPure(fragment) {
			d.fail("")
		}
	case m.delimiter == '#' || anotherFragment || m.delimiter == '/' && m.state.Is(parts.HasQuery):
		d.fail("the URL must be parsed to put it in its place")
	case inline:
		d.rewrite(d.concatenation(slices.Concat(head, tail.with("#"), fragment)))
	case r.Run != nil && d.alwaysInFragment(r.Run):
		d.rewrite(slices.Concat(source(d.qualify("strings", "Replace", pos)+"("), d.concatenation(m.url), source(`, "#", `), d.concatenation(tail.with("#")), source(", 1)")))
	default:
		before := d.qualify("strings", "TrimSuffix", pos) + "(" + d.qualify("strings", "Replace", pos) + "("
		d.rewrite(slices.Concat(source(before), d.concatenation(m.url.with("#")), source(`, "#", `), d.concatenation(tail.with("#")), source(`, 1), "#")`)))
	}
}

func (f *file) allPure(list items) bool {
	return !slices.ContainsFunc(list, func(it item) bool { return it.op != nil && !f.pure(it.op.Expr) })
}

// alike returns the runs of all uses at the same delimiter.
func (f *file) alike(run *parts.Run) []*parts.Run {
	index := run.Shape.Literal.Index(run.Shape.Text, run.From)
	return slices.DeleteFunc(slices.Clone(f.Layout.RunsOf(run.Shape.Literal.Lit)), func(other *parts.Run) bool {
		return other.Delimiter == 0 || other.Shape.Literal.Index(other.Shape.Text, other.From) != index
	})
}

func (f *file) alwaysInFragment(run *parts.Run) bool {
	return !slices.ContainsFunc(f.alike(run), func(other *parts.Run) bool { return !other.Is(parts.InFragment) })
}

// sameQuery reports whether the URL before a delimiter has a query in all uses or in none.
func (f *file) sameQuery(run *parts.Run) bool {
	return !slices.ContainsFunc(f.alike(run), func(other *parts.Run) bool { return other.Is(parts.HasQuery) != run.Is(parts.HasQuery) })
}
