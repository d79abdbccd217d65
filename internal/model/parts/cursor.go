package parts

import (
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A cursor is a position in constant text.
type cursor struct {
	text  string
	i     int
	begin int  // where the current part began, or 0
	next  Next // after the text
}

func (c *cursor) byte() byte { return c.text[c.i] }

func (c *cursor) rest() string { return c.text[c.i+1:] }

func (c *cursor) after(suffix string) bool { return strings.HasSuffix(c.text[:c.i], suffix) }

// atPlaceholder reports whether the cursor is at "#{name}", which is to be replaced and starts no fragment.
func (c *cursor) atPlaceholder() bool {
	if !strings.HasPrefix(c.text[c.i:], "#{") {
		return false
	}
	name, _, closed := strings.Cut(c.rest()[1:min(len(c.rest()), maxKey)], "}")
	return closed && name != "" && shape.SetOf(name).Within(shape.KeyBytes)
}

// word returns the letters and digits before the cursor.
func (c *cursor) word() string {
	start := c.i
	for start > 0 && c.i-start < maxKey && shape.Alphanumeric.Has(c.text[start-1]) {
		start--
	}
	return strings.ToLower(c.text[start:c.i])
}

// beforePair reports whether "key=" follows the cursor. The key, or all of the pair, may be a hole.
func (c *cursor) beforePair() bool {
	rest := strings.TrimPrefix(c.rest(), "amp;")
	return shape.StartsPair(rest) || rest == "" && c.next.Query || len(rest) < maxKey && shape.SetOf(rest).Within(shape.KeyBytes) && c.next.Stop == '='
}
