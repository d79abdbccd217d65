package api

import (
	"net/url"
	"testing"
)

func Preview(title string) string {
	return "https://example.com/preview?title=" + title
}

// TestValuesArrive fails until the fixes are applied.
func TestValuesArrive(t *testing.T) {
	const value = "rød & sort+#1"
	_, sale := Sale(value)
	for _, test := range []struct{ link, key, want string }{
		{Search("https://example.com", value, 2), "q", value},
		{Section(value), "q", value},
		{Reset([]byte{0xfb, 0xef, 0xbe}), "token", "++++"},
		{Login(value), "session", value},
		{sale, "colour", value},
	} {
		if u, err := url.Parse(test.link); err != nil || u.Query().Get(test.key) != test.want {
			t.Errorf("%s does not carry %q in %s", test.link, test.want, test.key)
		}
	}
}
