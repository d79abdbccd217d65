// Package verbs reads printf formats.
package verbs

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Verb is one directive of a format, other than "%%".
type Verb struct {
	Start, End int
	Flags      string // with width and precision, without argument indexes
	Letter     rune   // 0 if the format ends first
	Arg        int    // counted from 0; negative if the index is malformed
	Star       bool   // the width or precision is an argument
}

// String returns the verb as it formats a lone argument.
func (v Verb) String() string { return "%" + v.Flags + string(v.Letter) }

// Parse returns the verbs of format, whose first takes argument next, and the argument after the last.
func Parse(format string, next int) ([]Verb, int) {
	var verbs []Verb
	p := parser{rest: format, next: next}
	for {
		start := strings.IndexByte(p.rest, '%')
		if start < 0 {
			return verbs, p.next
		}
		p.Verb, p.rest = Verb{Start: len(format) - len(p.rest) + start}, p.rest[start+1:]
		if p.take("%") {
			continue
		}
		p.verb()
		p.End = len(format) - len(p.rest)
		verbs = append(verbs, p.Verb)
	}
}

type parser struct {
	Verb
	rest               string
	next               int
	indexed, malformed bool
}

// verb reads what follows a '%'.
func (p *parser) verb() {
	p.indexed, p.malformed = false, false
	for p.take("+-# 0") {
	}
	p.number()
	if len(p.rest) > 1 && p.take(".") {
		p.malformed, p.indexed = p.malformed || p.indexed, false // an index cannot stand before a precision
		p.number()
	}
	p.index()
	letter, size := utf8.DecodeRuneInString(p.rest)
	if p.Arg, p.rest = p.next, p.rest[size:]; size > 0 {
		p.Letter = letter
	}
	if p.malformed {
		p.Arg = -1
	} else if letter != '%' {
		p.next++
	}
}

// take moves one of the bytes to the flags, if it comes next.
func (p *parser) take(bytes string) bool {
	if p.rest == "" || strings.IndexByte(bytes, p.rest[0]) < 0 {
		return false
	}
	if len(p.Flags) < maxFlags {
		p.Flags += p.rest[:1]
	}
	p.rest = p.rest[1:]
	return true
}

const maxFlags = 32

// number reads a width or a precision.
func (p *parser) number() {
	if p.index(); p.take("*") {
		p.Star = true
		p.next++
		p.indexed = false
		return
	}
	for p.take("0123456789") {
	}
}

// index reads an "[n]", unless one has just been read.
func (p *parser) index() {
	if p.indexed || !strings.HasPrefix(p.rest, "[") {
		return
	}
	digits, _, closed := strings.Cut(p.rest[1:min(len(p.rest), maxFlags)], "]")
	n, err := strconv.ParseUint(digits, 10, 20)
	if !closed || err != nil || n == 0 {
		p.malformed, p.rest = true, p.rest[1:]
		return
	}
	p.next, p.rest, p.indexed = int(n)-1, p.rest[len(digits)+2:], true
}
