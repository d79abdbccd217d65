// Package verbs reads printf formats.
package verbs

import (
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
	for i := 0; i < len(format); {
		start := strings.IndexByte(format[i:], '%')
		if start < 0 {
			break
		}
		verb := Verb{Start: i + start}
		i = verb.Start + 1
		var flags []byte
		for ; i < len(format) && strings.IndexByte("+-# .*[0123456789", format[i]) >= 0; i++ {
			switch format[i] {
			case '[':
				next, i = index(format, i)
				continue
			case '*':
				verb.Star = true
				next++
			}
			flags = append(flags, format[i])
		}
		if i < len(format) {
			var size int
			verb.Letter, size = utf8.DecodeRuneInString(format[i:])
			i += size
		}
		if verb.Letter == '%' && i == verb.Start+2 {
			continue
		}
		verb.End, verb.Flags, verb.Arg = i, string(flags), next
		verbs = append(verbs, verb)
		next++
	}
	return verbs, next
}

const malformed = -1 << 30

// index reads the "[n]" at i and returns its argument and the offset of its last byte.
func index(format string, i int) (arg, last int) {
	n, j := 0, i+1
	for ; j < len(format) && format[j] >= '0' && format[j] <= '9' && n < 1e6; j++ {
		n = n*10 + int(format[j]-'0')
	}
	if n == 0 || j == len(format) || format[j] != ']' {
		return malformed, j - 1
	}
	return n - 1, j
}
