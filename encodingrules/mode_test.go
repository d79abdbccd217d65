package encodingrules_test

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	. "github.com/urllint/urllint/encodingrules"
)

var allModes = []Mode{Component, Form, Strict}

// plainEscape is the definition of the modes, written for clarity.
func plainEscape(m Mode, s string) string {
	kept := map[Mode]string{Component: "!'()*-._~", Form: "*-._", Strict: "-._~"}[m]
	var out []byte
	for _, c := range []byte(s) {
		switch {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9', strings.IndexByte(kept, c) >= 0:
			out = append(out, c)
		case c == ' ' && m == Form:
			out = append(out, '+')
		default:
			out = fmt.Appendf(out, "%%%02X", c)
		}
	}
	return string(out)
}

func checkEscape(t *testing.T, m Mode, s string) {
	t.Helper()
	want := plainEscape(m, s)
	if got := m.Escape(s); got != want {
		t.Fatalf("mode %d: Escape(%q) = %q, want %q", m, s, got, want)
	}
	if got, err := m.Unescape(want); got != s || err != nil {
		t.Fatalf("mode %d: Unescape(%q) = %q, %v; want %q", m, want, got, err, s)
	}
	dst := []byte(strings.Repeat("^", 1+len(want)+4))
	if got := m.Append(dst[:1], s); string(got) != "^"+want || string(dst) != "^"+want+"^^^^" {
		t.Fatalf("mode %d: Append(^, %q) = %q in %q, want ^%s and the rest untouched", m, s, got, dst, want)
	}
	if got := m.New("").Add("", s).Query(); got != "="+want {
		t.Fatalf("mode %d: Add writes %q for %q, want =%s", m, got, s, want)
	}
}

func TestEscapeEveryByte(t *testing.T) {
	for _, m := range allModes {
		for c := range 256 {
			checkEscape(t, m, string([]byte{byte(c)}))
		}
	}
}

// The encoder works in strides and chunks, and the Builder's buffer grows.
func TestEscapeEveryLength(t *testing.T) {
	for n := range 530 {
		clean := strings.Repeat("a", n)
		for _, s := range []string{clean, clean + " ", "/" + clean, clean[:n/2] + "&" + clean[n/2:], strings.Repeat("\xff", n)} {
			checkEscape(t, Form, s)
		}
	}
}

func FuzzEscape(f *testing.F) {
	for _, s := range awkward {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		for _, m := range allModes {
			checkEscape(t, m, s)
		}
	})
}

func TestUnescapeRefusesBadSequences(t *testing.T) {
	for _, m := range allModes {
		for _, s := range []string{"%", "a%2", "%zz"} {
			if _, err := m.Unescape(s); !errors.As(err, new(url.EscapeError)) {
				t.Errorf("mode %d: Unescape(%q) fails with %v, want an EscapeError", m, s, err)
			}
		}
	}
}

func TestUndefinedModeActsAsStrict(t *testing.T) {
	if got, want := Mode(200).Escape("~ *"), "~%20%2A"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
