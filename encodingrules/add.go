package encodingrules

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// Add appends key=value to the query. An empty value gives "key=".
func (b *Builder) Add(key, value string) *Builder {
	at, separator := b.queryEnd, "&"
	switch {
	case at == b.pathEnd:
		separator = "?"
	case at == b.pathEnd+1 || b.url[at-1] == '&':
		return b.writePair(at, at, "", key, value)
	}
	if !b.canAppend(at, len(key)+len(value)) {
		return b.writePair(at, at, separator, key, value)
	}
	// The usual case moves nothing and has room, so it needs no calls.
	e, dst := b.mode.encodings().query, b.url[:cap(b.url)]
	dst[at] = separator[0]
	at = e.encode(dst, at+1, key)
	dst[at] = '='
	at = e.encode(dst, at+1, value)
	b.url = b.url[:at]
	b.queryEnd = at
	return b
}

// writePair replaces url[from:to], a span of the query, with separator and
// key=value.
func (b *Builder) writePair(from, to int, separator, key, value string) *Builder {
	mark, e := len(b.url), b.mode.encodings().query
	b.url.escape(separator, e, key)
	b.url.escape("=", e, value)
	b.placeInQuery(mark, from, to)
	return b
}

// maxDigits is the length of the longest int64 in decimal.
const maxDigits = len("-9223372036854775808")

// AddInt appends key=n to the query.
func (b *Builder) AddInt(key string, n int) *Builder {
	if 0 <= n && n < 100 {
		return b.Add(key, strconv.Itoa(n)) // these come from a table
	}
	var digits [maxDigits]byte
	return b.Add(key, string(strconv.AppendInt(digits[:0], int64(n), 10)))
}

// AddValues appends the parameters of v, sorted by key. The values of one key
// keep their order.
func (b *Builder) AddValues(v url.Values) *Builder {
	for _, key := range slices.Sorted(maps.Keys(v)) {
		b.AddList(key, Repeat, v[key]...)
	}
	return b
}

// A ListStyle is a way to write several values under one key.
type ListStyle uint8

// The list styles, shown for the key c and the values r and b.
const (
	Repeat   ListStyle = iota // c=r&c=b
	Brackets                  // c%5B%5D=r&c%5B%5D=b, read as c[]=r&c[]=b
	Indexed                   // c%5B0%5D=r&c%5B1%5D=b, read as c[0]=r&c[1]=b
	Comma                     // c=r%2Cb, read as c=r,b
)

// AddList appends values under key in the given style. An empty list adds
// nothing. [Builder.Build] refuses a [Comma] item that holds a comma.
func (b *Builder) AddList(key string, style ListStyle, values ...string) *Builder {
	if style == Comma && len(values) > 0 {
		joined := strings.Join(values, ",")
		if strings.Count(joined, ",") >= len(values) {
			b.fail(ErrCommaInItem)
		}
		return b.Add(key, joined)
	}
	for i, value := range values {
		switch style {
		case Brackets:
			b.Add(key+"[]", value)
		case Indexed:
			b.Add(key+"["+strconv.Itoa(i)+"]", value)
		default:
			b.Add(key, value)
		}
	}
	return b
}
