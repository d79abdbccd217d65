package gen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// assemble writes a function that puts a URL together in one of the usual ways.
func (f *Function) assemble() {
	pick(f.chance,
		f.atOnce, f.atOnce, f.atOnce, f.atOnce, f.appended, f.appended, f.buffered, f.joinedPairs,
		f.rawQuery, f.formBody, f.placeholders, f.inHelper, f.inText, f.sharedOperand,
	)()
}

func (f *Function) atOnce() {
	whole := f.plan().whole()
	f.meant = whole.meant()
	f.deliver(f.expression(whole))
}

// sharedOperand puts one variable into the path and into the query.
func (f *Function) sharedOperand() {
	id := f.stringOperand(f.param("id", "string", texts)).escaped("")
	whole := joined(pieces{text("https://example.com/items/"), id, text("?ref="), id}, query("&", "&", f.pairs()))
	f.meant = whole.meant()
	f.deliver(f.expression(whole))
}

// steps adds each pair by a statement of its own: always, under a condition, or in a loop.
func (f *Function) steps(pairs []pieces, sep string, add func(pieces) string) meaning {
	var parts []meaning
	for _, pair := range pairs {
		pair = joined(pieces{text(sep)}, pair)
		meant := pair.meant()
		if sep == "" {
			meant = sequence(constant("&"), meant)
		}
		if f.oneIn(3) {
			flag, arg := f.param("wanted", "bool", booleans)
			f.do("if %s {\n%s\n}", flag, add(pair))
			meant = when(arg, meant)
		} else {
			f.do("%s%s", add(pair), f.remark())
		}
		parts = append(parts, meant)
	}
	if f.oneIn(4) {
		list, arg := f.param("tags", "[]string", lists)
		element := f.stringOperand("each", func(c *call) string { return c.element }).escaped("")
		f.do("for _, each := range %s {\n%s\n}", list, add(pieces{text(sep + "tag="), element}))
		parts = append(parts, forEach(arg, sequence(constant("&tag="), element.meant)))
	}
	return sequence(parts...)
}

func when(flag, then meaning) meaning {
	return func(c *call) string {
		if flag(c) == "true" {
			return then(c)
		}
		return ""
	}
}

func forEach(list, body meaning) meaning {
	return func(c *call) (all string) {
		for c.element = range strings.SplitSeq(list(c), ListSeparator) {
			all += body(c)
		}
		return all
	}
}

// stepwise writes the start of a URL with one function, and each later part with another.
func (f *Function) stepwise(start, add func(pieces) string) {
	p := plan{head: joined(f.origin(), f.path()), pairs: f.pairs()}
	first := joined(p.head, query("?", "&", p.pairs[:1]))
	f.do("%s", start(first))
	f.meant = sequence(first.meant(), f.steps(p.pairs[1:], "&", add))
}

func (f *Function) appended() {
	f.stepwise(
		func(ps pieces) string { return "$u := " + f.expression(ps) },
		func(ps pieces) string { return pick(f.chance, "$u += ", "$u += ", "$u = $u + ") + f.expression(ps) },
	)
	f.do("return $u")
}

func (f *Function) buffered() {
	write := func(ps pieces) string {
		switch f.IntN(3) {
		case 0:
			return "$fmt.Fprintf(&b, " + f.formatArguments(ps) + ")"
		case 1:
			return "b.WriteString(" + f.expression(ps) + ")"
		}
		var statements []string
		for _, p := range ps {
			statements = append(statements, "b.WriteString("+f.sum(pieces{p})+")")
		}
		return strings.Join(statements, "\n")
	}
	f.do("var b %s", pick(f.chance, "$strings.Builder", "$bytes.Buffer"))
	f.stepwise(write, write)
	f.do("return b.String()")
}

func (f *Function) joinedPairs() {
	head, pairs := joined(f.origin(), f.path(), pieces{text("?")}), f.pairs()
	f.do("pairs := []string{%s}", f.expression(joined(pairs[0])))
	rest := f.steps(pairs[1:], "", func(ps pieces) string { return "pairs = append(pairs, " + f.expression(ps) + ")" })
	whole := append(head, f.stringOperand(`$strings.Join(pairs, "&")`, sequence(pairs[0].meant(), rest)))
	f.meant = whole.meant()
	f.deliver(f.expression(whole))
}

func (f *Function) rawQuery() {
	pairs := query("", "&", f.pairs())
	expr := f.expression(pairs)
	f.meant = sequence(constant("https://example.com/search?"), pairs.meant())
	if f.oneIn(2) {
		f.do("$u := $url.URL{Scheme: \"https\", Host: \"example.com\", Path: \"/search\", RawQuery: %s}\nreturn $u.String()", expr)
		return
	}
	f.do("$u, _ := $url.Parse(\"https://example.com/search\")\n$u.RawQuery = %s", expr)
	f.meant = sequence(f.meant, f.steps(nil, "&", func(ps pieces) string { return "$u.RawQuery += " + f.expression(ps) }))
	f.do("return $u.String()")
}

func (f *Function) formBody() {
	pairs := query("", "&", append(f.pairs(), pieces{text("last="), f.queryValue()}))
	f.meant, f.Read = pairs.meant(), readForm
	f.do(`request, _ := $http.NewRequest("POST", "https://example.com/", $strings.NewReader(%s))`, f.expression(pairs))
	f.do(`request.Header.Set("Content-Type", "application/x-www-form-urlencoded")`)
	f.do("return Body(request)")
}

func (f *Function) placeholders() {
	whole := joined(pieces{text("https://example.com")}, f.path(), query("?", "&", f.pairs()))
	template, replacements := "", []string{}
	for i, p := range whole {
		if template += p.text; p.expr != "" {
			name := fmt.Sprintf("{value%d}", i)
			template, replacements = template+name, append(replacements, strconv.Quote(name)+", "+p.asText)
		}
	}
	f.meant = whole.meant()
	expr := f.literal(template)
	if f.oneIn(2) && len(replacements) > 0 {
		f.deliver("$strings.NewReplacer(" + strings.Join(replacements, ", ") + ").Replace(" + expr + ")")
		return
	}
	for _, replacement := range replacements {
		expr = "$strings.ReplaceAll(" + expr + ", " + replacement + ")"
	}
	f.deliver(expr)
}

// inHelper passes the operands to an unexported function that builds the URL.
func (f *Function) inHelper() {
	whole := joined(pieces{text("https://example.com/search")}, query("?", "&", f.pairs()))
	inner := slices.Clone(whole)
	var params, args []string
	for i, p := range whole {
		if p.expr != "" {
			name := "arg" + strconv.Itoa(i)
			inner[i], params, args = f.stringOperand(name, nil), append(params, name+" string"), append(args, p.asText)
		}
	}
	f.meant = whole.meant()
	helper := f.declare("func %s(%s) string {\nreturn %s\n}", strings.Join(params, ", "), f.sum(inner))
	f.deliver(helper + "(" + strings.Join(args, ", ") + ")")
}

// inText puts a URL into HTML, Markdown or a mail.
func (f *Function) inText() {
	around := pick(f.chance, [3]string{`<a href="`, `">x</a>`, "&amp;"}, [3]string{`<a href='`, `'>x</a>`, "&"},
		[3]string{"[x](", ") now", "&"}, [3]string{"Open ", "\nThanks", "&"})
	pairs := []pieces{{text("q="), f.rawValue().escaped("")}, {text("k="), f.queryValue()}}
	whole := joined(pieces{text(around[0] + "https://example.com")}, f.path(), query("?", around[2], pairs), pieces{text(around[1])})
	f.meant, f.Read = whole.meant(), readBetween(around[0], around[1])
	f.deliver(f.expression(whole))
}
