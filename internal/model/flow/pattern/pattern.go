// Package pattern tells which bytes a regular expression can match.
package pattern

import (
	"regexp/syntax"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A Pattern is what a regular expression says about the bytes that it matches.
type Pattern struct {
	Bytes          shape.Set // in a match
	captured       shape.Set // in its groups
	Each           shape.Set // that match wherever they stand
	IsEncodedValue bool      // a group follows "key=" and ends at '&', so it holds encoded text
	Anchored       bool      // at both ends
}

// Found returns the bytes of a match, or of its groups if it has any and they are asked for.
func (p *Pattern) Found(groups bool) shape.Set {
	if groups && p.captured != (shape.Set{}) {
		return p.captured
	}
	return p.Bytes
}

// A Cache holds patterns by their source.
type Cache map[string]*Pattern

// Parse returns the pattern of a regular expression. One that is malformed matches any byte.
func (c Cache) Parse(source string) *Pattern {
	if cached := c[source]; cached != nil {
		return cached
	}
	result := &Pattern{Bytes: shape.AllBytes}
	if re, err := syntax.Parse(source, syntax.Perl); err == nil {
		result.Bytes = result.read(re)
		if n := len(re.Sub); re.Op == syntax.OpConcat {
			result.Anchored = re.Sub[0].Op == syntax.OpBeginText && re.Sub[n-1].Op == syntax.OpEndText
		}
		if re.Op == syntax.OpCharClass || (re.Op == syntax.OpPlus || re.Op == syntax.OpStar) && re.Sub[0].Op == syntax.OpCharClass {
			result.Each = result.Bytes
		}
	}
	c[source] = result
	return result
}

// read returns the bytes that re can match.
func (p *Pattern) read(re *syntax.Regexp) (bytes shape.Set) {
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
			p.IsEncodedValue = p.IsEncodedValue || re.Sub[i-1].Op == syntax.OpLiteral && strings.HasSuffix(string(re.Sub[i-1].Rune), "=")
		}
	}
	if re.Op == syntax.OpCapture {
		p.captured = p.captured.Union(bytes)
	}
	return bytes
}
