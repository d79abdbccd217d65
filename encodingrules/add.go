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
	mark := len(b.url)
	switch {
	case b.queryEnd == b.pathEnd:
		b.url.write("?")
	case b.queryEnd > b.pathEnd+1 && b.url[b.queryEnd-1] != '&':
		b.url.write("&")
	}
	b.writePair(key, value)
	b.placeInQuery(mark, b.queryEnd, b.queryEnd)
	return b
}

func (b *Builder) writePair(key, value string) {
	b.url.escape(b.mode, key)
	b.url.write("=")
	b.url.escape(b.mode, value)
}

// AddInt appends key=n to the query.
func (b *Builder) AddInt(key string, n int) *Builder {
	var digits [len("-9223372036854775808")]byte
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
