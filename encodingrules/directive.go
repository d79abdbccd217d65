package encodingrules

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A directive is one verb of a format with its flags, such as "%-8[2]s". It is
// read as fmt reads it, malformed or not.
type directive struct {
	text        string
	verb        rune
	operand     int  // the argument that it prints, or -1
	first, next int  // the argument whose turn it is before and after it
	indexed     bool // it has an "[n]"
	badIndex    bool
}

// readDirective returns the directive that format starts with. There are count
// arguments, and it is the turn of the one at first.
func readDirective(format string, first, count int) directive {
	d := directive{operand: -1, first: first, next: first}
	rest := d.modifiers(format[1:], count)
	verb, size := utf8.DecodeRuneInString(rest)
	d.verb, d.text = verb, format[:len(format)-len(rest)+size]
	if size > 0 && verb != '%' && !d.badIndex && d.next < count {
		d.operand = d.next
		d.next++
	}
	return d
}

// modifiers reads the flags, width, precision and indexes that s starts with,
// and returns the rest.
func (d *directive) modifiers(s string, count int) string {
	s, afterIndex := d.index(strings.TrimLeft(s, "#0+- "), count)
	rest, star := d.number(s, count)
	afterIndex = afterIndex && !star
	d.badIndex = d.badIndex || afterIndex && len(rest) < len(s) // as in "%[1]2d"
	if len(rest) > 1 && rest[0] == '.' {
		d.badIndex = d.badIndex || afterIndex // as in "%[1].2d"
		s, afterIndex = d.index(rest[1:], count)
		rest, star = d.number(s, count)
		afterIndex = afterIndex && !star
	}
	if !afterIndex {
		rest, _ = d.index(rest, count)
	}
	return rest
}

// number reads the width or precision that s may start with. A star takes it
// from an argument.
func (d *directive) number(s string, count int) (rest string, star bool) {
	if strings.HasPrefix(s, "*") {
		d.next = min(d.next+1, count)
		return s[1:], true
	}
	_, rest, _ = leadingNumber(s)
	return rest, false
}

// index reads the "[n]" that s may start with, and reports whether there is a
// well-formed one.
func (d *directive) index(s string, count int) (rest string, found bool) {
	if !strings.HasPrefix(s, "[") {
		return s, false
	}
	d.indexed = true
	end := strings.IndexByte(s, ']')
	if end < 0 || len(s) < len("[n]") {
		d.badIndex = true
		return s[1:], false
	}
	n, junk, ok := leadingNumber(s[1:end])
	if found = ok && junk == ""; found && 1 <= n && n <= count {
		d.next = n - 1
	} else {
		d.badIndex = true
	}
	return s[end+1:], found
}

// leadingNumber returns the number that s starts with and the text after it.
// Like fmt, it gives up on all of s at a number of many millions.
func leadingNumber(s string) (n int, rest string, ok bool) {
	for ; s != "" && '0' <= s[0] && s[0] <= '9'; s = s[1:] {
		if n > 1e6 {
			return 0, "", false
		}
		n, ok = 10*n+int(s[0]-'0'), true
	}
	return n, s, ok
}

// sprint returns what fmt prints for d, complaints included.
func (d *directive) sprint(args []any) string {
	if d.text == "%s" && d.operand >= 0 { // the commonest case is spared fmt's copy
		switch s := args[d.operand].(type) {
		case string:
			return s
		case Raw:
			return string(s)
		case Path:
			return string(s)
		}
	}
	switch {
	case !d.indexed:
		return fmt.Sprintf(d.text, args[d.first:d.next]...)
	case d.first == 0:
		return fmt.Sprintf(d.text, args...)
	}
	// Indexes count among all the arguments, yet a star may take the one whose
	// turn it is. Printing the type of the one before gives it that turn.
	s := fmt.Sprintf("%["+strconv.Itoa(d.first)+"]T\n"+d.text, args...)
	return s[strings.IndexByte(s, '\n')+1:]
}
