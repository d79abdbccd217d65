package encodingrules_test

import (
	"errors"
	"strings"
	"testing"

	. "github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/encodingrules/idn"
)

func TestErrorNamesTheFaultButNotThePassword(t *testing.T) {
	_, err := New("postgres://user:hunter2#x@host/db").Build()
	if want := "encodingrules: invalid base URL: invalid port"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestErrorsQuoteNoSecret(t *testing.T) { property(errorsQuoteNoSecret).sample(t) }
func FuzzErrorsQuoteNoSecret(f *testing.F) { property(errorsQuoteNoSecret).fuzz(f) }

// errorsQuoteNoSecret puts a letter that no message has beside every piece of
// the input, so that an error which quotes any of it shows that letter.
func errorsQuoteNoSecret(t *testing.T, m Mode, base, x, y string) {
	const letter = "Q"
	secret := letter + x + letter + y + letter
	//urllint:ignore userinfo-concat the URLs are malformed on purpose
	for _, s := range []string{base + secret, "db://" + secret + "@h", "db://Q:" + secret + "@h/" + base, "//[" + secret + "]"} {
		_, built := m.New(s).Build()
		_, parsed := m.Newf("%s/%s", s, x).User(secret, secret).URL()
		_, long := m.New(s).MaxLen(1).Build()
		_, query := m.ParseQuery(s)
		_, unescaped := m.Unescape(s)
		_, ascii := idn.ToASCII(s)
		_, unicode := idn.ToUnicode(s)
		_, host := idn.HostToASCII(s)
		for _, err := range []error{built, parsed, long, query, unescaped, ascii, unicode, host} {
			for ; err != nil; err = errors.Unwrap(err) {
				if strings.Contains(strings.ToUpper(err.Error()), letter) {
					t.Errorf("the error for %q is %q", s, err)
				}
			}
		}
	}
}
