package flow

import (
	"regexp/syntax"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A pattern is what a regular expression says about the bytes that it matches.
type pattern struct {
	bytes    shape.Set // in a match
	captured shape.Set // in its groups
	each     shape.Set // that match wherever they stand
	value    bool      // a group follows "key=" and ends at '&', so it holds encoded text
	anchored bool      // at both ends
}

// found returns the bytes of a match, or of its groups if it has any and they are asked for.
func (p *pattern) found(groups bool) shape.Set {
	if groups && p.captured != (shape.Set{}) {
		return p.captured
	}
	return p.bytes
}

func (p *Program) pattern(source string) *pattern {
	if cached := p.patterns[source]; cached != nil {
		return cached
	}
	result := &pattern{bytes: shape.AllBytes}
	if re, err := syntax.Parse(source, syntax.Perl); err == nil {
		result.bytes = result.read(re)
		if n := len(re.Sub); re.Op == syntax.OpConcat {
			result.anchored = re.Sub[0].Op == syntax.OpBeginText && re.Sub[n-1].Op == syntax.OpEndText
		}
		if re.Op == syntax.OpCharClass || (re.Op == syntax.OpPlus || re.Op == syntax.OpStar) && re.Sub[0].Op == syntax.OpCharClass {
			result.each = result.bytes
		}
	}
	p.patterns[source] = result
	return result
}

// read returns the bytes that re can match.
func (p *pattern) read(re *syntax.Regexp) (bytes shape.Set) {
	switch re.Op {
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return shape.AllBytes
	case syntax.OpLiteral:
		return shape.SetOf(string(re.Rune))
	case syntax.OpCharClass:
		for i := 0; i < len(re.Rune); i += 2 {
			for r := min(re.Rune[i], 128); r <= min(re.Rune[i+1], 255); r++ {
				bytes.Add(byte(r))
			}
		}
	}
	for i, sub := range re.Sub {
		inner := p.read(sub)
		if bytes = bytes.Union(inner); sub.Op == syntax.OpCapture && i > 0 && inner.Has('%') && !inner.Has('&') {
			p.value = p.value || re.Sub[i-1].Op == syntax.OpLiteral && strings.HasSuffix(string(re.Sub[i-1].Rune), "=")
		}
	}
	if re.Op == syntax.OpCapture {
		p.captured = p.captured.Union(bytes)
	}
	return bytes
}
