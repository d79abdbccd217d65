package encodingrules_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"time"

	. "github.com/urllint/urllint/encodingrules"
)

func TestSprintfReadBack(t *testing.T)  { property(operandsAreReadBack).sample(t) }
func FuzzSprintfReadBack(f *testing.F)  { property(operandsAreReadBack).fuzz(f) }
func TestSprintfStructure(t *testing.T) { property(operandsKeepStructure).sample(t) }
func FuzzSprintfStructure(f *testing.F) { property(operandsKeepStructure).fuzz(f) }
func TestSprintfShortcuts(t *testing.T) { property(shortcutsChangeNothing).sample(t) }
func FuzzSprintfShortcuts(f *testing.F) { property(shortcutsChangeNothing).fuzz(f) }

// operandsAreReadBack checks that net/url reads each operand whole, from the
// part in which its verb stands.
func operandsAreReadBack(t *testing.T, m Mode, z, x, y string) {
	u, err := url.Parse(m.Sprintf("%s://%s:%s@%s/%s/%v/p%s?%s=%s&%s#%s",
		"https", x, y, "h:1", x, errors.New(y), Path(z), x, y, url.Values{x: {z}}, z))
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "origin", u.Scheme+" "+u.Host, "https h:1")
	expect(t, "userinfo", u.User, url.UserPassword(x, y))
	var segments []string
	for s := range strings.SplitSeq(u.EscapedPath(), "/") {
		s, _ = url.PathUnescape(s)
		segments = append(segments, s)
	}
	expect(t, "segments", segments, append([]string{"", x, y}, strings.Split("p"+z, "/")...))
	expect(t, "query", u.Query(), url.Values{x: {y, z}})
	expect(t, "fragment", u.Fragment, z)

	body, _ := url.ParseQuery(m.Sprintf("a=%s&b=%[1]s%s", x, y))
	expect(t, "form body", body, url.Values{"a": {x}, "b": {x + y}})
}

// operandsKeepStructure checks that any operands give the structure that
// harmless ones give, whatever the base is.
func operandsKeepStructure(t *testing.T, m Mode, base, x, y string) {
	type structure struct {
		scheme, user, host string
		parameters         int
		fragment           bool
	}
	read := func(s string) (structure, error) {
		u, err := url.Parse(s)
		if err != nil {
			return structure{}, err
		}
		return structure{u.Scheme, u.User.String(), u.Host, strings.Count(u.RawQuery, "&"), strings.Contains(s, "#")}, nil
	}
	// A base that stops in its scheme, or short of its host or port, asks for more of it.
	u, err := url.Parse(base)
	if err != nil || strings.HasSuffix(base, ":") || u.Host == "" && strings.Contains(base+"/", "//") {
		base = ""
	}
	for _, format := range []string{"%s%s%s", "%s/%s/%s", "%s%s/%s?a", "%s?%s=%s", "%s?a&k=%s#%s", "%s/x?a=%5s&b=%q"} {
		for _, args := range [][]any{{base, x, y}, {base, Path(x), Path(y)}} {
			want, err := read(m.Sprintf(format, base, "x", "y"))
			if err != nil {
				continue
			}
			got, err := read(m.Sprintf(format, args...))
			expect(t, format+" fails with", err, nil)
			expect(t, format, got, want)
		}
	}
}

// shortcutsChangeNothing sets bare verbs, which have a short way through
// Sprintf, against verbs with a flag that makes no difference.
func shortcutsChangeNothing(t *testing.T, m Mode, text, x, y string) {
	text = strings.ReplaceAll(text, "%", "%%")
	for _, layout := range []string{text + "%Fs/%Fd%Fv", "%Fs" + text + "%Fd" + text + "%Fv" + text} {
		bare := m.Newf(strings.NewReplacer("%%", "%%", "%F", "%").Replace(layout), x, -len(y), y)
		flagged := m.Newf(strings.NewReplacer("%%", "%%", "%F", "%-").Replace(layout), x, -len(y), y)
		expect(t, layout, bare.String(), flagged.String())
		_, got := bare.Build()
		_, want := flagged.Build()
		expect(t, layout+" fails with", got, want)
	}
}

type panicky struct{}

func (panicky) String() string { panic("a&b") }

// operands holds one of each kind that fmt treats in its own way.
var operands = []any{
	"a&b ø", 3, -4, int64(5), uint8(7), 1.5, true, nil, []byte("x/y"), []string{"a", "b"}, errors.New("no #1"),
	90 * time.Minute, (*url.URL)(nil), panicky{}, struct{ A, B int }{1, 2},
}

var formatPieces = []string{
	"%", "%", "%", "%s", "%v", "%d", "%%", "s", "d", "v", "q", "x", "T", "w", "ø", "\xff", "+", "-", "#", " ", "0", "3", ".", "*",
	"[1]", "[2]", "[3]", "[0]", "[9]", "[x]", "[]", "[", "]", "99999999", "/", "//", "://", "@", "?", "&", "=",
}

func TestFormatsAsFmtDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 30_000 {
		var format strings.Builder
		for range r.IntN(10) {
			format.WriteString(formatPieces[r.IntN(len(formatPieces))])
		}
		kinds := make([]byte, r.IntN(5))
		for i := range kinds {
			kinds[i] = byte(r.IntN(len(operands)))
		}
		if formatsAsFmtDoes(t, format.String(), kinds); t.Failed() {
			t.Fatalf("with format %q and operands %v", format.String(), kinds)
		}
	}
}

func FuzzFormatsAsFmtDoes(f *testing.F) {
	f.Add("%s/%-*.[1]*[3]d%%?%[2]q#%", []byte{1, 2, 3})
	f.Fuzz(formatsAsFmtDoes)
}

// formatsAsFmtDoes checks that Sprintf differs from fmt's only by escapes.
func formatsAsFmtDoes(t *testing.T, format string, kinds []byte) {
	var args []any
	for _, kind := range kinds {
		args = append(args, operands[int(kind)%len(operands)])
	}
	want := fmt.Sprintf(format, args...)
	if len(want) > 1<<12 {
		return // a huge width only slows the search down
	}
	if got := Sprintf(format, args...); !isEscaped(got, want) {
		t.Errorf("got %q, want %q with escapes", got, want)
	}
}

// isEscaped reports whether s is plain with some of its bytes escaped. A slash
// may be added too, as one is between a host and an operand.
func isEscaped(s, plain string) bool {
	for s != "" && plain != "" {
		escape := fmt.Sprintf("%%%02X", plain[0])
		switch {
		case strings.HasPrefix(s, escape) && plain[0] != '%':
			s, plain = s[len(escape):], plain[1:]
		case strings.HasPrefix(s, escape) && isEscaped(s[len(escape):], plain[1:]): // or "%25" is constant text
			return true
		case s[0] == plain[0]:
			s, plain = s[1:], plain[1:]
		case s[0] == '/':
			s = s[1:]
		default:
			return false
		}
	}
	return s == plain
}

// Replacing the word fmt by encodingrules keeps the bytes of a URL whose
// operands are letters and digits.
func TestHarmlessOperandsKeepEveryByte(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for i := range 20_000 {
		constant := func(s string) string { return strings.ReplaceAll(s, "%", "%%") }
		format, args := constant(baseStarts[r.IntN(len(baseStarts))]), []any{}
		for range r.IntN(5) {
			j := r.IntN(4)
			format += constant(randomText(r, 2)) + []string{"%s", "%d", "%#x", "%04v"}[j]
			args = append(args, []any{"aZ9", 12, 255, uint(7)}[j])
		}
		format += constant(randomText(r, 2))
		if got, want := allModes[i%3].Sprintf(format, args...), fmt.Sprintf(format, args...); got != want {
			t.Fatalf("%q gives %q, want %q", format, got, want)
		}
	}
}
