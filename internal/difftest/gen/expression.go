package gen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// expression returns one of the ways to write pieces as one expression.
func (f *Function) expression(ps pieces) string {
	if !slices.ContainsFunc(ps, func(p piece) bool { return p.expr != "" }) {
		if f.oneIn(3) {
			return f.declare(pick(f.chance, "const %s = %s", "var %s = %s"), f.sum(ps))
		}
		return f.sum(ps)
	}
	return pick(f.chance, f.sum, f.sum, f.sum, f.sprintf, f.sprintf, f.sprintf, f.sprint, f.mixed)(ps)
}

func (f *Function) literal(text string) string {
	switch {
	case f.oneIn(10) && strconv.CanBackquote(text):
		return "`" + text + "`"
	case f.oneIn(30):
		return strings.Replace(strconv.Quote(text), "a", `\x61`, 1)
	}
	return strconv.Quote(text)
}

// spread joins the parts of an expression, on one line or on several, sometimes with comments between them.
func (f *Function) spread(parts []string, sep string) string {
	gap := func() string { return " " }
	switch f.IntN(14) {
	case 0, 1:
		gap = func() string { return f.remark() + "\n" }
	case 2:
		gap = func() string { return pick(f.chance, " ", " ", "\n", " /* why */ ") }
	}
	all := parts[0]
	for _, part := range parts[1:] {
		all += sep + gap() + part
	}
	return all
}

func (f *Function) sum(ps pieces) string {
	var terms []string
	for _, p := range ps {
		if p.expr == "" {
			terms = append(terms, f.literal(p.text))
		} else {
			terms = append(terms, p.asText)
		}
	}
	return f.spread(terms, " +")
}

func (f *Function) sprintf(ps pieces) string { return "$fmt.Sprintf(" + f.formatArguments(ps) + ")" }

// formatArguments returns a format and its arguments. The format may be named, and its verbs indexed.
func (f *Function) formatArguments(ps pieces) string {
	operands := slices.DeleteFunc(slices.Clone(ps), func(p piece) bool { return p.expr == "" })
	indexed := f.oneIn(6)
	if indexed {
		f.Shuffle(len(operands), func(i, j int) { operands[i], operands[j] = operands[j], operands[i] })
	}
	var args []string
	for _, p := range operands {
		if !indexed || !slices.Contains(args, p.expr) {
			args = append(args, p.expr)
		}
	}
	format := ""
	for _, p := range ps {
		verb := p.verb
		if letter := len(verb) - 1; indexed && p.expr != "" {
			verb = fmt.Sprintf("%s[%d]%s", verb[:letter], slices.Index(args, p.expr)+1, verb[letter:])
		}
		format += strings.ReplaceAll(p.text, "%", "%%") + verb
	}
	switch format = f.literal(format); f.IntN(12) {
	case 0:
		format = f.declare("const %s = %s", format)
	case 1:
		format = f.local(format)
	}
	return f.spread(append([]string{format}, args...), ",")
}

func (f *Function) sprint(ps pieces) string {
	var args []string
	for _, p := range ps {
		switch {
		case p.expr == "":
			args = append(args, f.literal(p.text))
		case p.verb == "%v" || p.verb == "%d":
			args = append(args, p.expr)
		default:
			args = append(args, p.asText)
		}
	}
	return "$fmt.Sprint(" + f.spread(args, ",") + ")"
}

func (f *Function) mixed(ps pieces) string {
	if len(ps) < 2 {
		return f.sum(ps)
	}
	cut := 1 + f.IntN(len(ps)-1)
	if f.oneIn(2) {
		return f.sprintf(ps[:cut]) + " + " + f.sum(ps[cut:])
	}
	return f.sum(ps[:cut]) + " + " + f.sprintf(ps[cut:])
}

// deliver returns the value of an expression, from one of the places in which it can stand.
func (f *Function) deliver(expr string) {
	switch f.IntN(12) {
	case 0, 1, 2:
		f.do("$u := %s%s\nreturn $u%s", expr, f.remark(), f.remark())
	case 3:
		f.do("return Second(Count(1), %s)", expr)
	case 4:
		f.do("entry := Page{\nTitle: \"t\",%s\nURL: %s,%s\nN: Count(2),\n}\nreturn entry.URL", f.remark(), expr, f.remark())
	case 5:
		f.do("if $u := %s; len($u) > 0 {\nreturn $u\n}\nreturn \"\"", strings.ReplaceAll(expr, "\n", "\n\t"))
	case 6:
		f.do("build := func() string { return %s }\nreturn build()", expr)
	case 7:
		f.do("n, $u := Count(3), %s\nCount(n)\nreturn $u", expr)
	default:
		f.do("return %s%s", expr, f.remark())
	}
}
