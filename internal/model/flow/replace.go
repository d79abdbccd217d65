package flow

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// pairs returns the arguments from one position to before another: what to replace, and by what.
func (c *libraryCall) pairs(from, to int) []*shape.Shape {
	if c.call.Ellipsis.IsValid() || to > len(c.call.Args) {
		return nil
	}
	site := c.site(c.call)
	site.Inexact = true
	var pairs []*shape.Shape
	for i := from; i < to; i++ {
		pairs = append(pairs, c.operand(site, c.expr(i), c.arg(i)))
	}
	return pairs
}

func (c *libraryCall) replacedBy(replacer *shape.Shape) *shape.Shape {
	if replacer != nil && replacer.Kind == shape.KindRef {
		replacer = replacer.Cell.Initial
	}
	if replacer == nil || replacer.Kind != shape.KindList || len(replacer.Parts) == 0 {
		c.use(c.expr(0), c.raw(0), shape.Use{Sink: shape.Patched})
		return shape.Presume(shape.UnknownReplacer)
	}
	return c.replaced(c.arg(0), replacer.Parts)
}

// replaced returns text after replacements: placeholders are filled, and single bytes are rewritten.
func (c *libraryCall) replaced(text *shape.Shape, pairs []*shape.Shape) *shape.Shape {
	t := shape.Transform{Keeps: shape.AllBytes, InPlace: true, Call: c.call, Arg: c.expr(0), From: c.fn.Name}
	for i := 0; i+1 < len(pairs); i += 2 {
		old, oldKnown := pairs[i].Constant()
		by, byKnown := pairs[i+1].Constant()
		switch {
		case !oldKnown && isEscapeTable(pairs[i], pairs[i+1]):
			for _, old := range pairs[i].Alternatives() {
				replaceByte(&t, old, "%20")
			}
		case old == "#" && !shape.StartsEscape(by) && (!byKnown || len(by) > 1): // puts something before the fragment
			c.use(c.expr(0), text, shape.Use{})
			c.use(nil, pairs[i+1], shape.Use{})
			return wholeURL
		case !oldKnown || !byKnown || len(old) > 3:
			if strings.HasSuffix(old, "://") || pairs[i+1].Bare().Kind == shape.KindConcat && pairs[i+1].Suggestive() { // puts credentials after the scheme, or a link into text
				c.use(nil, pairs[i+1], shape.Use{})
			}
			text = shape.Fill(text, pairs[i], pairs[i+1])
		case by == "&":
			t.Sets.Presumed |= shape.DeliberatePairs
		case len(old) == 1:
			replaceByte(&t, old, by)
		case old == "%20" && by == "+":
			t.Sets = t.Sets.With(shape.PlusForSpace)
		}
	}
	if t.Keeps == shape.AllBytes && t.Sets.IsPlain() {
		return text
	}
	if t.Escapes() {
		t.InPlace = false
		c.use(c.expr(0), text, shape.Use{Sink: shape.Patched})
		if !t.Keeps.Has('%') { // nobody escapes '%' but on purpose
			t.Clears = t.Clears.With(shape.Unconstrained | shape.RequestPath | shape.FilePath)
			t.Sets.Presumed |= shape.EncodedByHand
		}
	}
	return shape.Map(text, &t)
}

// isEscapeTable reports whether a replacement is that of a loop over a table of bytes and their escapes.
func isEscapeTable(old, by *shape.Shape) bool {
	bytes, escapes := old.Alternatives(), by.Alternatives()
	return len(bytes) > 1 && !slices.ContainsFunc(bytes, func(b string) bool { return len(b) != 1 }) &&
		(by.Escaper() != nil || len(escapes) > 0 && !slices.ContainsFunc(escapes, func(e string) bool { return !shape.StartsEscape(e) }))
}

func replaceByte(t *shape.Transform, old, by string) {
	t.Keeps = t.Keeps.Minus(shape.SetOf(old))
	switch {
	case old == " " && by == "+":
		t.Marks |= shape.PlusForSpace
	case shape.StartsEscape(by):
		t.Marks |= shape.Escaped
		t.Adds = t.Adds.With(strings.ReplaceAll(by, "%", ""))
	default:
		t.Adds = t.Adds.With(by)
	}
	switch old {
	case "+":
		t.Clears = t.Clears.With(shape.PlusForSpace)
	case "%":
		t.Clears = t.Clears.With(shape.Spelled)
	case `\`:
		t.Clears = t.Clears.With(shape.OSSeparated)
	}
}

// matched returns what a method of regexp.Regexp returns, and narrows what it tests.
func (c *libraryCall) matched() *shape.Shape {
	re := c.self
	if c.receiver == nil {
		re = c.raw(0)
	}
	source, ok := re.Constant()
	p := c.patterns.Parse(source)
	switch {
	case c.Op == known.RegexpMatch:
		if ok && p.Anchored && p.Bytes != shape.AllBytes {
			c.checked(c.expr(c.From), c.raw(c.From), p.Bytes, c.call)
		}
		return nil
	case !ok:
		return nil
	case c.Op == known.RegexpFind && p.IsEncodedValue:
		return shape.Presume(shape.PieceOfURL)
	case c.Op == known.RegexpFind:
		return c.within(p.Found(strings.Contains(nameOf(c.call.Fun), "Submatch")), shape.Set{})
	}
	by, ok := c.raw(1).Constant()
	if strings.Contains(by, "$") && strings.Contains(by, "%2") { // encodes by hand
		return shape.Presume(shape.EncodedByHand)
	} else if !ok || strings.Contains(by, "$") {
		return nil
	}
	replaced := c.within(shape.AllBytes.Minus(p.Each), shape.SetOf(by))
	if by == "+" || shape.StartsEscape(by) { // encodes by hand
		replaced.Transform.Adds, replaced.Transform.Sets = shape.Alphanumeric, shape.TraitsOf(shape.Spelled)
	}
	return replaced
}

// within returns the first argument with only the bytes kept, and others added.
func (c *libraryCall) within(kept, added shape.Set) *shape.Shape {
	t := &shape.Transform{Keeps: kept, Adds: added, Clears: known.Cut.Clears}
	if !kept.HasAny("&# %") {
		t.Clears = t.Clears.With(shape.Unconstrained)
	}
	return shape.Map(c.arg(0), t)
}
