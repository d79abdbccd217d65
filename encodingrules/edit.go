package encodingrules

import (
	"bytes"
	"sort"
	"strconv"
)

// Set replaces the first parameter named key, in place, and drops the later
// ones. If there is none, it appends one. Keys are compared decoded.
func (b *Builder) Set(key, value string) *Builder {
	at, p := b.find(key)
	if p == nil {
		return b.Add(key, value)
	}
	b.dropAfter(at+len(p), key)
	return b.writePair(at, at+len(p), "", key, value)
}

// SetInt is [Builder.Set] for a number.
func (b *Builder) SetInt(key string, n int) *Builder {
	var digits [maxDigits]byte
	return b.Set(key, string(strconv.AppendInt(digits[:0], int64(n), 10)))
}

// Del removes every parameter named key, and the '?' if that leaves none. Keys
// are compared decoded.
func (b *Builder) Del(key string) *Builder {
	at, p := b.find(key)
	if p == nil {
		return b
	}
	b.dropAfter(at-1, key)
	if len(bytes.TrimLeft(b.query(), "&")) == 0 {
		b.placeInQuery(len(b.url), b.pathEnd, b.queryEnd)
	} else {
		b.url[b.pathEnd] = '?' // it went with the first pair, if that was dropped
	}
	return b
}

// dropAfter removes the pairs named key that follow the separator at url[from],
// each with the separator before it.
func (b *Builder) dropAfter(from int, key string) {
	kept := from
	for at := from; at < b.queryEnd; {
		p := firstPair(b.url[at+1 : b.queryEnd])
		end := at + 1 + len(p)
		if !p.hasKey(key) {
			kept += copy(b.url[kept:], b.url[at:end])
		}
		at = end
	}
	b.placeInQuery(len(b.url), kept, b.queryEnd)
}

// Sort orders the parameters by the code points of their decoded keys: "B",
// "_x", "a", "b". Equal keys keep their order, and each pair its bytes.
func (b *Builder) Sort() *Builder {
	type parameter struct {
		key  string
		pair pair
	}
	slots := bytes.Split(b.query(), []byte("&"))
	sorted := make([]parameter, 0, len(slots))
	for _, p := range slots {
		if len(p) > 0 {
			sorted = append(sorted, parameter{pair(p).key(), p})
		}
	}
	sort.SliceStable(sorted, func(i, j int) bool { return sorted[i].key < sorted[j].key })
	for i, p := range slots {
		if len(p) > 0 { // a stray '&' stays where it is
			slots[i], sorted = sorted[0].pair, sorted[1:]
		}
	}
	copy(b.query(), bytes.Join(slots, []byte("&")))
	return b
}
