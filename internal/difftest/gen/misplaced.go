package gen

import (
	"path"
	"strings"
)

// The scenarios in which something lands in the wrong part of a URL, or in none.

func (f *Function) afterFragment() {
	page, sep := "https://example.com/page", "?"
	if f.oneIn(2) {
		page, sep = page+"?a=1", "&"
	}
	pairs := []pieces{{text("q="), f.queryValue()}}
	if f.oneIn(2) {
		pairs = append(pairs, f.pair(1))
	}
	more := constant("")
	base, tail := f.literal(page+"#section"), query(pick(f.chance, "?", sep), "&", pairs)
	switch f.IntN(6) {
	case 0:
		f.do("$u := %s\n$u += %s", base, f.expression(tail))
		more = f.laterPairs("$u")
	case 1:
		f.deliver(f.expression(joined(pieces{text(page + "#section")}, tail)))
	case 4:
		f.do("$u := %s + %s", base, f.sum(tail))
		more = f.laterPairs("$u")
	case 2:
		f.deliver(f.expression(joined(pieces{f.stringOperand(f.declare("const %s = %s", base), nil)}, tail)))
	case 3:
		f.deliver(f.expression(joined(pieces{f.stringOperand(f.local(base), nil)}, tail)))
	default:
		f.deliver(base + " + " + f.sum(tail))
	}
	f.meant = sequence(constant(page), query(sep, "&", pairs).meant(), more, constant("#section"))
}

// laterPairs may append more pairs to a variable, and returns it.
func (f *Function) laterPairs(variable string) meaning {
	var pairs []pieces
	if f.oneIn(2) {
		pairs = append(pairs, pieces{text("later="), f.queryValue()})
	}
	meant := f.steps(pairs, "&", func(ps pieces) string { return variable + " += " + f.expression(ps) })
	f.do("return %s", variable)
	return meant
}

// chosenSeparator looks for '?' in a URL, and not for '#'.
func (f *Function) chosenSeparator() {
	page, arg := f.param("pageURL", "string", pages)
	pair := pieces{text("k="), f.queryValue()}
	more := constant("")
	f.meant = func(c *call) string {
		rest, fragment, _ := strings.Cut(arg(c), "#")
		sep := map[bool]string{true: "&", false: "?"}[strings.Contains(rest, "?")]
		return strings.TrimSuffix(rest+sep+pair.meant()(c)+more(c)+"#"+fragment, "#")
	}
	const choice = "if $strings.Contains(%s, \"?\") {\n%s\n} else {\n%s\n}"
	after := func(sep string) string {
		return f.sum(joined(pieces{f.stringOperand(page, nil), text(sep)}, pair))
	}
	switch f.IntN(5) {
	case 0:
		f.do("sep := \"?\"\nif $strings.Contains(%s, \"?\") {\nsep = \"&\"\n}", page)
		f.deliver(f.expression(joined(pieces{f.stringOperand(page, nil), f.stringOperand("sep", nil)}, pair)))
	case 1:
		f.do(choice, page, page+` += "&"`, page+` += "?"`)
		f.do("%s += %s", page, f.expression(pair))
		more = f.laterPairs(page)
	case 2:
		f.do(choice, page, page+` += "&"`, page+` += "?"`)
		f.do("return %s + %s", page, f.sum(pair))
	case 3:
		f.do("if $strings.Contains(%s, \"?\") {\nreturn %s\n}\nreturn %s", page, after("&"), after("?"))
	default:
		f.do(choice, page, page+" += "+f.sum(joined(pieces{text("&")}, pair)), page+" += "+f.sum(joined(pieces{text("?")}, pair)))
		more = f.laterPairs(page)
	}
}

func (f *Function) wrongSeparator() {
	head, sep := text("https://example.com/items?sort=name"), misspelled("?", "&")
	if f.oneIn(2) {
		head, sep = text("https://example.com/items"), misspelled("&", "?")
	}
	tail := joined(pieces{sep, text("k="), f.queryValue()})
	f.meant = sequence(head.meant, tail.meant())
	if f.oneIn(2) {
		f.do("$u := %s\n$u += %s\nreturn $u", f.literal(head.text), f.expression(tail))
	} else {
		f.deliver(f.literal(head.text) + " + " + f.expression(tail))
	}
}

func (f *Function) lostChange() {
	raw, arg := f.rawString("cursor")
	f.meant = sequence(constant("https://example.com/s?a=1&from="), arg.escaped(""))
	f.do(`$u, _ := $url.Parse("https://example.com/s?a=1")`)
	method := pick(f.chance, "Set", "Add")
	switch f.IntN(4) {
	case 0:
		f.do("%s $u.Query()\nvalues.%s(\"from\", %s)%s", pick(f.chance, "values :=", "var values ="), method, raw, f.remark())
	case 1:
		f.do("values := $u.Query()\nif Count(1) > 0 {\nvalues.%s(\"from\", %s)\n}", method, raw)
	case 2:
		f.do(`$u.Query()["from"] = []string{%s}`, raw)
	default:
		f.do(`$u.Query().%s("from", %s)%s`, method, raw, f.remark())
	}
	f.do("return $u.String()")
}

func (f *Function) overwrittenQuery() {
	pair := pieces{text("k="), f.queryValue()}
	f.meant = sequence(constant("https://example.com/s?a=1&"), pair.meant())
	f.do("$u, _ := $url.Parse(\"https://example.com/s?a=1\")\n$u.RawQuery = %s\nreturn $u.String()", f.expression(pair))
}

func (f *Function) cleanedURL() {
	page, arg := f.param("page", "int", integers)
	f.meant = arg.then(func(s string) string { return "https://example.com" + path.Join("/users", s) })
	f.deliver(`$path.Join(` + pick(f.chance, `"https://example.com", "users"`, `"https://example.com/users/"`) + ", $strconv.Itoa(" + page + "))")
}

// plainPairs returns a query whose constant text reads the same whether or not it is taken to be escaped.
func (f *Function) plainPairs() pieces {
	pairs := []pieces{{text("q="), f.queryValue()}}
	if f.oneIn(2) {
		pairs = append(pairs, pick(f.chance, pieces{text("sort=name")}, pieces{text("tags=x,y")}))
	}
	if f.oneIn(2) {
		pairs = append(pairs, pieces{text("k="), f.queryValue()})
	}
	return query("", "&", pairs)
}

// queryInPath writes a query where only a path is taken.
func (f *Function) queryInPath() {
	pairs, own := pieces{text("page=2")}, ""
	if !f.oneIn(4) {
		pairs = f.plainPairs()
	}
	whole := joined(pieces{text("/items?")}, pairs)
	expr := f.sum(whole)
	if len(whole) > 1 && f.oneIn(2) {
		expr = f.sprintf(whole)
	}
	form := f.IntN(6)
	if form >= 2 && f.oneIn(2) {
		own = "a=1"
	}
	base := f.literal(strings.TrimSuffix("https://example.com?"+own, "?"))
	switch form {
	case 0:
		f.do(`$u := $url.URL{Scheme: "https", Host: "example.com", Path: %s}`, expr)
	case 1:
		f.do("$u := &$url.URL{\nScheme: \"https\",\nPath: %s,%s\nHost: \"example.com\",\n}", expr, f.remark())
	case 2:
		f.do("$u, _ := $url.Parse(%s)\n$u.Path %s %s%s", base, pick(f.chance, "=", "+="), expr, f.remark())
	case 3:
		f.do("root, _ := $url.Parse(%s)\n$u := root.JoinPath(%s)", base, expr)
	case 4:
		f.do("root, _ := $url.Parse(%s)\nreturn root.JoinPath(%s).String()", base, expr)
	default:
		f.do("$u, _ := $url.JoinPath(%s, %s)\nreturn $u", base, expr)
	}
	if form < 4 {
		f.do("return $u.String()")
	}
	f.meant = sequence(constant("https://example.com/items?"+strings.TrimPrefix(own+"&", "&")), pairs.meant())
}
