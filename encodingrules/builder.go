package encodingrules

import "strings"

// A Builder holds a URL and edits it in place. The methods that change it
// return it, so that calls chain. Whatever their order, the parts come out as
// path, query, fragment.
//
// The zero value is an empty URL in [Component] mode. A Builder must not be
// copied; branch with [Builder.Clone]. Methods that do not change it, Clone
// among them, may run concurrently.
type Builder struct {
	_   noCopy
	url buffer
	state
}

// state is all that a Builder knows besides the URL's bytes.
type state struct {
	pathEnd      int // url[pathEnd:queryEnd] is the query with its '?', or empty
	queryEnd     int // url[queryEnd:] is the fragment with its '#', or empty
	maxLen       int
	err          error // the first fault, for Build
	mode         Mode
	emptySegment bool // the path ends in an empty value, so a final '/' is no joint
}

// noCopy makes go vet report a copied Builder.
type noCopy struct{}

func (*noCopy) Lock()   {}
func (*noCopy) Unlock() {}

// initialCapacity holds most URLs. New and Clone leave their work to calls so
// as to be inlined themselves, which puts a Builder that does not escape, and
// these bytes, on the caller's stack.
const initialCapacity = 256

// New returns a Builder that starts from base, in [Component] mode.
func New(base string) *Builder {
	return Component.New(base)
}

// New returns a Builder that starts from base and encodes the query in mode m.
// In the path, the userinfo and the fragment, [Form] acts as [Strict].
//
// The base is a URL, absolute or relative, and is kept byte for byte: "a=1" is
// a path and "?a=1" a query.
func (m Mode) New(base string) *Builder {
	b := &Builder{url: make(buffer, 0, initialCapacity)}
	b.start(m, base)
	return b
}

//go:noinline
func (b *Builder) start(m Mode, base string) {
	b.mode = m
	b.url.write(base)
	b.queryEnd = indexOrLen(base, '#')
	b.pathEnd = indexOrLen(base[:b.queryEnd], '?')
}

// indexOrLen returns the index of the first c in s, or len(s).
func indexOrLen(s string, c byte) int {
	if i := strings.IndexByte(s, c); i >= 0 {
		return i
	}
	return len(s)
}

// Clone returns an independent copy of b.
func (b *Builder) Clone() *Builder {
	clone := &Builder{url: make(buffer, 0, initialCapacity)}
	clone.copyFrom(b)
	return clone
}

//go:noinline
func (b *Builder) copyFrom(original *Builder) {
	b.state = original.state
	copy(b.url.extend(len(original.url)), original.url)
}

// Fragment replaces the fragment with s, whose slashes are kept. An empty s
// removes it.
func (b *Builder) Fragment(s string) *Builder {
	b.url = b.url[:b.queryEnd]
	if s != "" {
		b.url.escape("#", b.mode.encodings().fragment, s)
	}
	return b
}

// String returns the URL. It never fails; [Builder.Build] also checks it.
func (b *Builder) String() string {
	return string(b.url)
}

// canAppend reports whether at is the URL's end, with room after it for any n
// bytes of text, encoded, and two separators.
func (b *Builder) canAppend(at, n int) bool {
	return at == len(b.url) && cap(b.url)-at >= room(n)+2
}

// placeBeforeQuery replaces url[from:to], which lies before the query, with
// the text written since mark.
func (b *Builder) placeBeforeQuery(mark, from, to int) {
	shift := b.url.move(mark, from, to)
	b.pathEnd += shift
	b.queryEnd += shift
}

// placeInQuery is placeBeforeQuery for a span of the query.
func (b *Builder) placeInQuery(mark, from, to int) {
	b.queryEnd += b.url.move(mark, from, to)
}
