package fixes

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/parts"
)

// buildQuery makes a chain of a query that stands alone.
func (c *chain) buildQuery(query items) {
	c.base, c.bare = source(`""`), true
	c.addPairs(query)
}

// addQuery adds the pairs of a query, and returns the base with the leading constant ones, as they are spelled.
func (c *chain) addQuery(base, query items, afterPath bool) items {
	pairs := query.split('&')
	kept := slices.IndexFunc(pairs, func(pair items) bool { return !pair.constant() })
	if kept < 0 || !query.repaired() && len(c.calls) > 0 && !c.canWrite(query) {
		kept = len(pairs)
	}
	spelled := slices.Concat(items{{text: "?"}}, join(pairs[:kept], "&"))
	switch {
	case kept == 0:
	case afterPath && kept == len(pairs):
		c.suffix = spelled
	case afterPath:
		kept = 0
	default:
		base = slices.Concat(base, spelled)
	}
	if kept < len(pairs) {
		c.addPairs(join(pairs[kept:], "&"))
	}
	return base
}

// canWrite reports whether the builder can write a query byte for byte.
func (c *chain) canWrite(query items) bool {
	trial := chain{draft: &draft{file: c.file, manner: c.manner, Finding: c.Finding}, mode: c.mode}
	trial.addPairs(query)
	return !trial.failed
}

func (c *chain) addPairs(query items) {
	for _, pair := range query.split('&') {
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
	values := c.encodedValues(it)
	if values == nil {
		c.fail("")
		return
	}
	c.call("AddValues", code{{expr: values}})
}

// encodedValues returns v for an operand that is v.Encode(), or nil.
func (f *file) encodedValues(it item) ast.Expr {
	escaper := it.value.Escaper()
	if escaper == nil || ast.Unparen(it.op.Expr) != ast.Expr(escaper.Transform.Call) || !f.isValues(escaper.Transform.Arg) {
		return nil
	}
	return escaper.Transform.Arg
}

// isValues reports whether e is a url.Values, and not just something that has its methods.
func (f *file) isValues(e ast.Expr) bool {
	named, _ := types.Unalias(f.info.TypeOf(e)).(*types.Named)
	return named != nil && known.Is(named, "net/url", "Values")
}

// integer returns the int that an operand writes in decimal, or nil.
func (c *chain) integer(it item) ast.Expr {
	e, verb := it.op.Expr, it.op.Verb.Text
	if itoa, ok := e.(*ast.CallExpr); ok && !c.wrapOnly && isPlainVerb(verb) && c.calleeName(itoa) == "strconv.Itoa" {
		return itoa.Args[0]
	}
	if (verb == "%d" || verb == "%v") && c.typeOf(it.op) == types.Typ[types.Int] && c.landsIn(it, parts.Value) {
		return e
	}
	return nil
}
