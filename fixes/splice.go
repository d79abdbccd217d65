package fixes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// relocate moves a constant fragment to the end of the literal that also holds the addition.
func (d *draft) relocate() {
	run := d.repair(Move).Run
	if d.Site != nil || !startsPair(run) {
		d.fail("")
		return
	}
	lit := run.Shape.Literal.Lit
	text, _ := strconv.Unquote(lit.Value)
	start := strings.IndexByte(run.Shape.Text[:run.From], '#')
	delimiter, known := d.separator(run)
	oneURL := strings.Count(text, "#") == 1 && !strings.ContainsAny(text, " \n\"'<") && !run.IsEmbedded()
	if !known || start < 0 || !oneURL {
		d.fail("the URL stands in other text, or its fragment is not in the same literal")
		return
	}
	d.describe(moveTitle)
	index := func(i int) int { return d.literalOffset(lit, run.Shape.Literal.Index(run.Shape.Text, i)) }
	d.inPlace()
	d.replaceAt(index(start), index(run.From+1), string(delimiter))
	d.closeWith(lit.End()-1, lit.End()-1, string(d.src[index(start):index(run.From)]))
}

const moveTitle = "Put the addition before the fragment"

// splice puts the tail before the fragment without the builder.
func (d *draft) splice() {
	list := d.siteItems()
	if d.failed {
		return
	}
	r, m := d.repair(Move), d.splitMove(list)
	if d.failed {
		return
	}
	d.describe(moveTitle)
	known := r.Spot != nil && d.Site.Func.Mentions&shape.MentionsQuery != 0
	if r.Run != nil {
		m.delimiter, known = d.separator(r.Run)
	}
	d.guardLaterAdditions()
	tail := slices.Concat(items{{text: string(m.delimiter)}}, m.tail)
	head, fragment, inline := m.url.cut('#')
	_, _, anotherFragment := m.tail.cut('#')
	switch {
	case m.chosen != nil || !known:
		d.fail(unknownQuery)
	case m.delimiter == '#' && inline:
		d.rewrite(d.concatenation(slices.Concat(head, tail)))
		if !d.allPure(fragment) {
			d.fail("")
		}
	case m.delimiter == '#' || anotherFragment || m.delimiter == '/' && m.state.HasQuery:
		d.fail("the URL must be parsed to put it in its place")
	case inline:
		d.rewrite(d.concatenation(slices.Concat(head, tail.with("#"), fragment)))
	case r.Run != nil && d.alwaysInFragment(r.Run):
		d.rewrite(d.beforeHash(m.url, tail))
	default: // the URL is given a '#' in case it has none
		trim := wrapper{d.qualify("strings", "TrimSuffix", d.Expr.Pos()) + "(", `, "#")`}
		d.rewrite(d.beforeHash(m.url.with("#"), tail).wrapped(trim))
	}
}

// beforeHash returns the code that puts tail before the first '#' of url.
func (d *draft) beforeHash(url, tail items) code {
	args := []code{d.concatenation(url), source(`"#"`), d.concatenation(tail.with("#")), source("1")}
	return joined(args, ", ").wrapped(call(d.qualify("strings", "Replace", d.Expr.Pos())))
}

func (f *file) allPure(list items) bool {
	return !slices.ContainsFunc(list, func(it item) bool { return it.op != nil && !f.pure(it.op.Expr) })
}
