package encodingrules_test

import (
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "github.com/urllint/urllint/encodingrules"
)

// awkward holds the pieces that random bases and values are made of.
//
//urllint:ignore query-concat they are joined into malformed URLs on purpose
var awkward = []string{
	"", "a", "b", "a=1", "&a", "&b=", "%61", "&", "=", "+", "#", "%", "?", "/", "//", `\`, ";", ":", "@", ",", " ", "\t",
	".", "..", "%20", "%2F", "%zz", "%E9", "ø", "😀", "\xff", "\x00", "https:", "file:", "x.example", strings.Repeat("long ", 20),
}

var baseStarts = []string{"", "", "/", "?", "/p?a=1&", "https://h", "https://u:p@h:1/p/", "//h/p?", "https:", "file:", "x:"}

func randomText(r *rand.Rand, maxPieces int) string {
	var s strings.Builder
	for range r.IntN(maxPieces + 1) {
		s.WriteString(awkward[r.IntN(len(awkward))])
	}
	return s.String()
}

func randomBase(r *rand.Rand) string {
	return baseStarts[r.IntN(len(baseStarts))] + randomText(r, 1<<r.IntN(4))
}

// A property holds for every mode, base and pair of arguments.
type property func(t *testing.T, m Mode, base, x, y string)

func (p property) sample(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 20_000 {
		base, x, y := randomBase(r), randomText(r, 2), randomText(r, 4)
		if p(t, allModes[i%3], base, x, y); t.Failed() {
			t.Fatalf("with mode %d, base %q and arguments %q, %q", i%3, base, x, y)
		}
	}
}

func (p property) fuzz(f *testing.F) {
	for i, start := range baseStarts {
		f.Add(uint8(i), start+"b&a=%zz#f", "a", "//../&#+ ø")
	}
	f.Fuzz(func(t *testing.T, m uint8, base, x, y string) { p(t, allModes[m%3], base, x, y) })
}

func TestReadBack(t *testing.T)  { property(readBack).sample(t) }
func FuzzReadBack(f *testing.F)  { property(readBack).fuzz(f) }
func TestStructure(t *testing.T) { property(structureStays).sample(t) }
func FuzzStructure(f *testing.F) { property(structureStays).fuzz(f) }
func TestLossless(t *testing.T)  { property(editsAreLossless).sample(t) }
func FuzzLossless(f *testing.F)  { property(editsAreLossless).fuzz(f) }
func TestCallOrder(t *testing.T) { property(callOrderIsFree).sample(t) }
func FuzzCallOrder(f *testing.F) { property(callOrderIsFree).fuzz(f) }
func TestLists(t *testing.T)     { property(listsAreReadBack).sample(t) }
func FuzzLists(f *testing.F)     { property(listsAreReadBack).fuzz(f) }
func TestWholeURL(t *testing.T)  { property(wholeURLKeepsItsParts).sample(t) }
func FuzzWholeURL(f *testing.F)  { property(wholeURLKeepsItsParts).fuzz(f) }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

// readBack: net/url reads what was added, from every part.
func readBack(t *testing.T, m Mode, base, x, y string) {
	b := m.New(base).Set(x, y).Add(x, x)
	_, query, _ := split(b.String())
	values, _ := url.ParseQuery(query) // the base may have malformed pairs
	expect(t, "parameter", values[x], []string{y, x})
	got, _ := b.Get(x)
	expect(t, "Get", got, y)

	u, err := url.Parse(m.New("https://h/p").User(x, y).Segment(x).Path("p/" + y).Fragment(y).String())
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "userinfo", u.User, url.UserPassword(x, y))
	expect(t, "path", u.Path, "/p/"+x+"/p/"+y)
	expect(t, "slashes", strings.Count(u.EscapedPath(), "/"), 4+strings.Count(y, "/"))
	expect(t, "fragment", u.Fragment, y)

	if u, err = url.Parse(m.New("").Path(y).String()); err != nil {
		t.Fatal(err)
	}
	expect(t, "path on an empty base", u.Path, y)
}

// structureStays: no value adds a parameter or a fragment, or changes the
// scheme or the host.
func structureStays(t *testing.T, m Mode, base, x, y string) {
	b := m.New(base).Path(y).Segment(x).Path(y).User(x, y).AddList(x, Comma, x, y)
	_, query, fragment := split(base)
	_, gotQuery, gotFragment := split(b.String())
	expect(t, "parameters", len(pairsOf(gotQuery)), len(pairsOf(query))+1)
	expect(t, "fragment", gotFragment, fragment)
	expect(t, `starts with "//"`, strings.HasPrefix(b.String(), "//"), strings.HasPrefix(base, "//"))

	before, err := url.Parse(base)
	if err != nil {
		return
	}
	after, err := url.Parse(b.String())
	if err != nil {
		// The "%2F" that keeps a segment from becoming the host is unparsable.
		expect(t, "host of the base of an unparsable URL", before.Host, "")
		return
	}
	expect(t, "scheme", after.Scheme, before.Scheme)
	expect(t, "host", after.Host, before.Host)
}

// editsAreLossless: each edit agrees with a plain model of it, on strings.
func editsAreLossless(t *testing.T, m Mode, base, key, value string) {
	expect(t, "String", m.New(base).String(), base)

	head, query, fragment := split(base)
	join := func(pieces []string) string { return head + "?" + strings.Join(pieces, "&") + fragment }
	named := func(piece string) bool { return piece != "" && keyOf(piece) == key }
	pieces, pair := strings.Split(query, "&"), m.Escape(key)+"="+m.Escape(value)

	added := join(append(slices.Clip(pieces), pair))
	if pieces[len(pieces)-1] == "" {
		added = head + "?" + query + pair + fragment
	}
	set, deleted := added, base
	if first := slices.IndexFunc(pieces, named); first >= 0 {
		others := slices.DeleteFunc(slices.Clone(pieces), named)
		if deleted = join(others); strings.Join(others, "") == "" {
			deleted = head + fragment
		}
		set = join(slices.Insert(others, first, pair))
	}
	expect(t, "Add", m.New(base).Add(key, value).String(), added)
	expect(t, "Set", m.New(base).Set(key, value).String(), set)
	expect(t, "Del", m.New(base).Del(key).String(), deleted)
	expect(t, "Fragment", m.New(base).Fragment("").String()+fragment, base)

	sorted, want := m.New(base).Sort(), pairsOf(query)
	slices.SortStableFunc(want, func(x, y string) int { return strings.Compare(keyOf(x), keyOf(y)) })
	expect(t, "Sort", pairsOf(sorted.Query()), want)
	expect(t, "length after Sort", len(sorted.String()), len(base))
	expect(t, "CanonicalQuery after Sort", sorted.CanonicalQuery(), m.New(base).CanonicalQuery())
}

// callOrderIsFree: edits to different parts commute, which also sets the
// shortcuts for an edit at the end against the general way.
func callOrderIsFree(t *testing.T, m Mode, base, x, y string) {
	inOrder := m.New(base).Fragment("").User(x, y).Segment(x).Segment(y).Del(y).Add(x, y).Set("a", x).Fragment("f" + y)
	reversed := m.New(base).Fragment("f"+y).Del(y).Add(x, y).Set("a", x).User(x, y).Segment(x).Segment(y)
	expect(t, "URL", reversed.String(), inOrder.String())
	expect(t, "Query", reversed.Query(), New(inOrder.String()).Query())
}

// listsAreReadBack checks that a list survives a form body, in each style.
func listsAreReadBack(t *testing.T, m Mode, key, x, y string) {
	for _, style := range []ListStyle{Repeat, Brackets, Indexed, Comma} {
		b, err := ParseQuery(m.New("").AddList(key, style, x, y).Query())
		if err != nil {
			t.Fatal(err)
		}
		want := []string{x, y}
		if style == Comma {
			want = strings.Split(x+","+y, ",")
		}
		expect(t, "list", b.GetList(key, style), want)
	}
}

// wholeURLKeepsItsParts checks that EscapeURL leaves only valid escapes, and
// changes neither a delimiter nor what the URL decodes to.
func wholeURLKeepsItsParts(t *testing.T, _ Mode, base, x, y string) {
	typed := base + x + y
	escaped := EscapeURL(typed)
	expect(t, "a second call", EscapeURL(escaped), escaped)
	for _, delimiter := range strings.Split(":/?#@&=+;", "") {
		expect(t, delimiter, strings.Count(escaped, delimiter), strings.Count(typed, delimiter))
	}
	got, err := url.PathUnescape(escaped)
	expect(t, "error in decoding", err, nil)
	if want, err := url.PathUnescape(typed); err == nil {
		expect(t, "decoded", got, want)
	}
}

// split returns what precedes the query, the query without its '?' and the
// fragment with its '#'.
func split(s string) (head, query, fragment string) {
	rest, _, _ := strings.Cut(s, "#")
	head, query, _ = strings.Cut(rest, "?")
	return head, query, s[len(rest):]
}

func pairsOf(query string) []string {
	return strings.FieldsFunc(query, func(r rune) bool { return r == '&' })
}

func keyOf(pair string) string {
	key, _, _ := strings.Cut(pair, "=")
	if decoded, err := url.QueryUnescape(key); err == nil {
		return decoded
	}
	return key
}
