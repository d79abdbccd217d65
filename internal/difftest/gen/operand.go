package gen

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A piece is constant text or an operand.
type piece struct {
	text   string
	expr   string // as an argument of verb
	verb   string
	asText string // as a string, for concatenation
	meant  meaning
}

func text(written string) piece { return piece{text: written, meant: constant(written)} }

// misspelled returns text that is written otherwise than it is meant.
func misspelled(written, meant string) piece { return piece{text: written, meant: constant(meant)} }

func (p piece) escaped(kept string) piece {
	p.meant = p.meant.escaped(kept)
	return p
}

func (f *Function) stringOperand(expr string, meant meaning) piece {
	return piece{expr: expr, verb: pick(f.chance, "%s", "%s", "%v"), asText: expr, meant: meant}
}

// formatted returns an operand that a verb writes as it writes the value that convert returns.
func formatted[T any](expr, verb string, arg meaning, convert func(string) T) piece {
	meant := arg.then(func(s string) string { return fmt.Sprintf(verb, convert(s)) })
	return piece{expr: expr, verb: verb, asText: fmt.Sprintf("$fmt.Sprintf(%q, %s)", verb, expr), meant: meant}
}

// rawString returns an expression of type string that can hold any byte.
func (f *Function) rawString(name string) (string, meaning) {
	if f.oneIn(10) {
		options, arg := f.param("opt", "*Options", texts)
		return options + "." + map[bool]string{true: "ID", false: "Term"}[name == "id"], arg
	}
	expr, arg := f.param(name, "string", texts)
	if name == "id" { // whose name says that it is one segment
		return expr, arg
	}
	switch f.IntN(12) {
	case 0, 1:
		return "Note(" + expr + ")", arg
	case 2:
		return f.local(expr), arg
	case 3:
		return "$strings.TrimSpace(" + expr + ")", arg.then(strings.TrimSpace)
	case 4:
		return "(" + expr + ")", arg
	case 5:
		return "Note(" + expr + ` + "x")`, sequence(arg, constant("x"))
	case 6:
		f.do("Record(%s)", expr)
	}
	return expr, arg
}

// rawValue returns an unescaped operand of any type.
func (f *Function) rawValue() piece {
	name := pick(f.chance, "q", "term", "title", "email", "tag")
	switch f.IntN(18) {
	case 0:
		expr, arg := f.param(name, "Name", texts)
		return piece{expr: expr, verb: pick(f.chance, "%s", "%v"), asText: "string(" + expr + ")", meant: arg}
	case 1:
		expr, arg := f.param(name, "[]byte", texts)
		return piece{expr: expr, verb: "%s", asText: "string(" + expr + ")", meant: arg}
	case 2:
		expr, arg := f.param(name, "Label", texts)
		return piece{expr: expr, verb: pick(f.chance, "%s", "%v"), asText: expr + ".String()", meant: sequence(constant("L"), arg)}
	case 3:
		expr, arg := f.param("cause", "error", texts)
		return piece{expr: expr, verb: pick(f.chance, "%s", "%v"), asText: expr + ".Error()", meant: arg}
	case 4:
		expr, arg := f.param(name, "any", texts)
		return piece{expr: expr, verb: pick(f.chance, "%s", "%v"), asText: "$fmt.Sprint(" + expr + ")", meant: arg}
	case 5:
		expr, arg := f.param("amount", "float64", floats)
		return formatted(expr, pick(f.chance, "%v", "%g", "%e", "%.2f"), arg, func(s string) float64 {
			x, _ := strconv.ParseFloat(s, 64)
			return x
		})
	case 6:
		expr, arg := f.param("since", "$time.Time", times)
		return f.stringOperand(expr+".Format($time.RFC3339)", arg)
	case 7:
		return f.base64()
	case 8:
		expr, arg := f.rawString(name)
		return formatted(expr, pick(f.chance, "%6s", "%-6s", "%.4s", "%q"), arg, strings.Clone)
	case 9:
		expr, arg := f.param("offset", "int", integers)
		return formatted(expr, pick(f.chance, "%+d", "%4d"), arg, atoi)
	case 10:
		expr, arg := f.param(name, "fmtStringer", texts)
		return piece{expr: expr, verb: pick(f.chance, "%s", "%v"), asText: expr + ".String()", meant: sequence(constant("L"), arg)}
	}
	return f.stringOperand(f.rawString(name))
}

func atoi(s string) int {
	n, _ := strconv.Atoi(s)
	return n
}

func (f *Function) base64() piece {
	expr, arg := f.param("sum", "[]byte", texts)
	return f.stringOperand("$base64.StdEncoding.EncodeToString("+expr+")", arg.then(func(s string) string {
		return base64.StdEncoding.EncodeToString([]byte(s))
	}))
}

// safeValue returns an operand whose bytes need no escaping.
func (f *Function) safeValue() piece {
	switch f.IntN(6) {
	case 0:
		expr, arg := f.param("digest", "[]byte", texts)
		meant := arg.then(func(s string) string { return hex.EncodeToString([]byte(s)) })
		return piece{expr: expr, verb: "%x", asText: "$hex.EncodeToString(" + expr + ")", meant: meant}
	case 1:
		expr, arg := f.param("day", "$time.Time", times)
		return f.stringOperand(expr+".Format($time.DateOnly)", arg.then(func(s string) string { return s[:len(time.DateOnly)] }))
	case 2:
		expr, arg := f.param("size", "int64", integers)
		return formatted(expr, pick(f.chance, "%d", "%03d", "%v"), arg, atoi)
	}
	expr, arg := f.param("page", "int", integers)
	if f.oneIn(4) {
		expr = "Count(" + expr + ")"
	}
	return piece{expr: expr, verb: pick(f.chance, "%d", "%v"), asText: "$strconv.Itoa(" + expr + ")", meant: arg}
}

// escapedValue returns an operand that goes through an escaper of net/url, directly or by way of a variable.
func (f *Function) escapedValue(escaper string) piece {
	raw, meant := f.rawString(pick(f.chance, "q", "term", "title"))
	expr := "$url." + escaper + "(" + raw + ")"
	switch f.IntN(8) {
	case 0:
		expr = f.local(expr)
	case 1: // the variable has another use, which must not change
		expr = f.local(expr)
		f.do("Record(%s)", expr)
	case 2:
		variable := f.local(raw)
		f.do("%s = $url.%s(%[1]s)", variable, escaper)
		expr = variable
	case 3:
		expr = f.declare("func %s(s string) string { return $url.%s(s) }", escaper) + "(" + raw + ")"
	}
	return f.stringOperand(expr, meant)
}

// queryValue returns an operand for a query, and means it as one value.
func (f *Function) queryValue() piece {
	switch f.IntN(10) {
	case 0:
		return f.safeValue().escaped("")
	case 1:
		return f.escapedValue("QueryEscape").escaped("")
	case 2:
		return f.escapedValue("PathEscape").escaped("")
	}
	return f.rawValue().escaped("")
}

// pathValue returns an operand for a path. A raw one means several segments, unless it is an id or base64.
func (f *Function) pathValue() piece {
	switch f.IntN(8) {
	case 0:
		return f.safeValue().escaped("")
	case 1:
		return f.escapedValue("PathEscape").escaped("")
	case 2, 3:
		return f.escapedValue("QueryEscape").escaped("")
	case 4:
		return f.base64().escaped("")
	case 5:
		return f.stringOperand(f.rawString("id")).escaped("")
	}
	// Only the name says that it has slashes of its own, so nothing may hide that.
	return f.stringOperand(f.param("branch", "string", texts)).escaped("/")
}
