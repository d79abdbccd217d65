package encodingrules

import (
	"bytes"
	"iter"
	"sort"
	"strings"
)

// Query returns the encoded query without its '?'. It also serves as a form
// body.
func (b *Builder) Query() string {
	return string(b.query())
}

func (b *Builder) query() []byte {
	return b.url[min(b.pathEnd+1, b.queryEnd):b.queryEnd]
}

// Get returns the value of the first parameter named key, and whether there is
// one. Keys and values are decoded as a server would, so '+' is a space in
// every mode; one that cannot be decoded is taken as written. For all the
// values of a key, see [Builder.GetList].
func (b *Builder) Get(key string) (string, bool) {
	if _, p := b.find(key); p != nil {
		return p.value(), true
	}
	return "", false
}

// find returns the first pair named key and its place in the URL, or nil.
func (b *Builder) find(key string) (at int, p pair) {
	for at = b.pathEnd + 1; at < b.queryEnd; at += len(p) + 1 {
		if p = firstPair(b.url[at:b.queryEnd]); p.hasKey(key) {
			return at, p
		}
	}
	return 0, nil
}

// All yields each key and value in order, decoded as by [Builder.Get]. The
// loop may edit b: it sees the parameters that b had when it began.
func (b *Builder) All() iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for _, p := range b.pairs() {
			if !yield(p.key(), p.value()) {
				return
			}
		}
	}
}

// pairs returns a copy of the parameters, as written.
func (b *Builder) pairs() []pair {
	query := append([]byte(nil), b.query()...)
	pairs := make([]pair, 0, bytes.Count(query, []byte("&"))+1)
	for len(query) > 0 {
		p := firstPair(query)
		if len(p) > 0 {
			pairs = append(pairs, p)
		}
		query = query[min(len(p)+1, len(query)):]
	}
	return pairs
}

// CanonicalQuery returns the query as SigV4 and OAuth 1.0 sign it: decoded,
// encoded as [Strict], a bare "flag" written "flag=", and sorted by encoded key
// and then by encoded value.
func (b *Builder) CanonicalQuery() string {
	type parameter struct{ key, value string }
	var parameters []parameter
	for _, p := range b.pairs() {
		parameters = append(parameters, parameter{Strict.Escape(p.key()), Strict.Escape(p.value())})
	}
	sort.Slice(parameters, func(i, j int) bool {
		x, y := parameters[i], parameters[j]
		return x.key < y.key || x.key == y.key && x.value < y.value
	})
	pairs := make([]string, len(parameters))
	for i, p := range parameters {
		pairs[i] = p.key + "=" + p.value
	}
	return strings.Join(pairs, "&")
}
