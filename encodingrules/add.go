package encodingrules

import (
	"net/url"
	"sort"
	"strconv"
	"time"
)

// Add appends key=value to the query. An empty value gives "key=".
func (b *Builder) Add(key, value string) *Builder {
	at, separator := b.queryEnd, b.separator()
	if separator == "" || !b.canAppend(at, len(key)+len(value)) {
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

// separator returns what goes between the query and a new parameter.
func (b *Builder) separator() string {
	switch {
	case b.queryEnd == b.pathEnd:
		return "?"
	case b.queryEnd == b.pathEnd+1 || b.url[b.queryEnd-1] == '&':
		return ""
	}
	return "&"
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

// AddNonEmpty appends key=value to the query unless value is empty.
func (b *Builder) AddNonEmpty(key, value string) *Builder {
	if value == "" {
		return b
	}
	return b.Add(key, value)
}

// AddKey appends key to the query with no '=', as in "?acl". An empty key adds
// nothing.
func (b *Builder) AddKey(key string) *Builder {
	if key != "" {
		mark := len(b.url)
		b.url.escape(b.separator(), b.mode.encodings().query, key)
		b.placeInQuery(mark, b.queryEnd, b.queryEnd)
	}
	return b
}

// maxDigits is the length of the longest int64 in decimal.
const maxDigits = len("-9223372036854775808")

// AddInt appends key=n to the query.
func (b *Builder) AddInt(key string, n int) *Builder {
	return b.AddInt64(key, int64(n))
}

// AddInt64 appends key=n to the query.
func (b *Builder) AddInt64(key string, n int64) *Builder {
	if 0 <= n && n < 100 {
		return b.Add(key, strconv.FormatInt(n, 10)) // these come from a table
	}
	var digits [maxDigits]byte
	return b.Add(key, string(strconv.AppendInt(digits[:0], n, 10)))
}

// AddBool appends key=true or key=false to the query.
func (b *Builder) AddBool(key string, value bool) *Builder {
	return b.Add(key, strconv.FormatBool(value))
}

// AddTime appends key=t to the query, with t written in a layout such as
// [time.RFC3339].
func (b *Builder) AddTime(key string, t time.Time, layout string) *Builder {
	var text [64]byte
	return b.Add(key, string(t.AppendFormat(text[:0], layout)))
}

// AddValues appends the parameters of v, sorted by key. The values of one key
// keep their order.
func (b *Builder) AddValues(v url.Values) *Builder {
	keys := make([]string, 0, len(v))
	for key := range v {
		keys = append(keys, key)
	}
	sort.Strings(keys)
	for _, key := range keys {
		b.AddList(key, Repeat, v[key]...)
	}
	return b
}
