package gen

import (
	"slices"
	"strconv"
	"strings"
)

// pieces are a stretch of a string.
type pieces []piece

func (ps pieces) meant() meaning {
	var parts []meaning
	for _, p := range ps {
		parts = append(parts, p.meant)
	}
	return sequence(parts...)
}

// joined returns the stretches in order, with adjacent text made one.
func joined(stretches ...pieces) (all pieces) {
	for _, p := range slices.Concat(stretches...) {
		if last := len(all) - 1; p.expr == "" && last >= 0 && all[last].expr == "" {
			all[last] = piece{text: all[last].text + p.text, meant: sequence(all[last].meant, p.meant)}
		} else if p.expr != "" || p.text != "" {
			all = append(all, p)
		}
	}
	return all
}

// A plan is a URL, before it is decided how the code puts it together.
type plan struct {
	head     pieces // up to the query
	pairs    []pieces
	fragment pieces
}

// query returns the pairs, the first after start and the others after sep.
func query(start, sep string, pairs []pieces) (all pieces) {
	for _, pair := range pairs {
		all, start = joined(all, pieces{text(start)}, pair), sep
	}
	return all
}

func (p plan) whole() pieces { return joined(p.head, query("?", "&", p.pairs), p.fragment) }

func (f *Function) plan() plan {
	p := plan{head: joined(f.origin(), f.path())}
	absolute := strings.Contains(p.head[0].text, "://")
	if !absolute || !f.oneIn(5) {
		p.pairs = f.pairs()
	}
	if f.oneIn(6) {
		p.fragment = pieces{text(pick(f.chance, "#top", "#a%20b", "#/route"))}
	}
	return p
}

func (f *Function) origin() pieces {
	switch f.IntN(10) {
	case 0, 1, 2:
		return pieces{f.stringOperand(f.param("baseURL", "string", origins))}
	case 3:
		return nil
	case 4:
		return pieces{f.stringOperand(f.declare(`const %s = "https://example.com/v1"`), constant("https://example.com/v1"))}
	case 5:
		return joined(pieces{text("https://")}, f.credentials(), pieces{text("@example.com")})
	case 6:
		return pieces{text("https://"), f.stringOperand(f.param("host", "string", always("example.com", "localhost:8080")))}
	}
	return pieces{text("https://example.com")}
}

func (f *Function) credentials() pieces {
	user := text("admin")
	if !f.oneIn(5) {
		user = f.stringOperand(f.rawString("user")).escaped("")
	}
	if f.oneIn(5) {
		return pieces{user, text(":"), f.escapedValue("QueryEscape").escaped("")}
	}
	return pieces{user, text(":"), f.stringOperand(f.rawString("password")).escaped("")}
}

func (f *Function) path() pieces {
	path := pieces{text(pick(f.chance, "/find", "/v2/items", "/a%20b/c"))}
	for f.oneIn(3) {
		path = append(path, text(pick(f.chance, "/", "/", "/v-")), f.pathValue(), text(pick(f.chance, "", "", "/edit", ".json", "/all/")))
	}
	return path
}

// pairs returns parameters, of which the first has a constant key.
func (f *Function) pairs() []pieces {
	pairs := []pieces{f.pair(0)}
	for f.oneIn(2) && len(pairs) < 5 {
		pairs = append(pairs, f.pair(len(pairs)))
	}
	return pairs
}

func (f *Function) pair(i int) pieces {
	key := text(pick(f.chance, "q", "k", "filter", "a.b", "ids[]") + strconv.Itoa(i) + "=")
	switch n := f.IntN(24); {
	case n < 2:
		return pieces{key, text(pick(f.chance, "red+shoes", "a%20b", "1", "", "x,y", "user:me"))}
	case n == 2:
		value := pick(f.chance, "+4512345678", "+02:00", "a+b@example.com", "c++", "application/ld+json")
		return pieces{key, misspelled(value, strings.ReplaceAll(value, "+", "%2B"))}
	case n == 3:
		return pieces{key, text(pick(f.chance, "user:", "red+", "a%20", "x-")), f.queryValue()}
	case n == 4:
		return pieces{key, f.queryValue(), text(pick(f.chance, ",", "-", "+", ":")), f.queryValue()}
	case n == 5 && i > 0:
		return pieces{text("flag")}
	case n == 6 && i > 0:
		return pieces{f.stringOperand(f.rawString("field")).escaped(""), text("="), f.queryValue()}
	case n == 7 && i > 0:
		return pieces{f.encodedValues()}
	case n == 8:
		return pieces{key, f.listWith(pick(f.chance, ",", ",", "|", "+", "-"))}
	case n == 9:
		return pieces{text("next="), f.nestedURL()}
	}
	return pieces{key, f.queryValue()}
}

// encodedValues returns a whole query.
func (f *Function) encodedValues() piece {
	raw, meant := f.rawString("term")
	values := f.local(pick(f.chance, "", "", "&") + `$url.Values{"z": {` + raw + "}}")
	return f.stringOperand(values+".Encode()", sequence(constant("z="), meant.escaped("")))
}

// listWith returns the elements of a slice, joined.
func (f *Function) listWith(sep string) piece {
	name, arg := f.param("tags", "[]string", lists)
	meant := arg.escaped(ListSeparator).then(func(s string) string { return strings.ReplaceAll(s, ListSeparator, sep) })
	return f.stringOperand("$strings.Join("+name+", "+strconv.Quote(sep)+")", meant)
}

// nestedURL returns a faulty URL as the value of a parameter.
func (f *Function) nestedURL() piece {
	inner := pieces{text("https://example.org/back?to="), f.rawValue().escaped("")}
	expr := pick(f.chance, f.sum, f.sprintf)(inner)
	if f.oneIn(3) {
		expr = f.local(expr)
	}
	if strings.Contains(expr, `" +`) || f.oneIn(2) {
		expr = "$url." + pick(f.chance, "QueryEscape", "PathEscape") + "(" + expr + ")"
	} else if strings.HasPrefix(expr, "$fmt") || strings.Contains(expr, "+") {
		expr = f.local(expr)
	}
	return f.stringOperand(expr, inner.meant().escaped(""))
}
