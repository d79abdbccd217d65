package analyzer

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// harm returns an example of what becomes of a value at fault, such as `"a&b" arrives as "a"`, or "" if it finds none.
// It tries each byte that the value can hold, and reads the result with net/url.
func harm(f *fault) string {
	s := f.repair.Spot
	if s == nil {
		return ""
	}
	specials := "&+#?/% "
	if f.rule.ID == "literal-plus" {
		specials = "+"
	}
	for _, special := range []byte(specials) {
		value := "a" + string(special) + "b"
		sent, ok := asSent(f, value)
		if !ok {
			continue
		}
		switch received, err := asReceived(s.State, sent); {
		case err != nil:
			return fmt.Sprintf("%q cannot be parsed", value)
		case received != value:
			return fmt.Sprintf("%q arrives as %q", value, received)
		}
	}
	return ""
}

// asSent returns how the code writes a value, and whether that value can occur.
func asSent(f *fault, value string) (sent string, ok bool) {
	s, special := f.repair.Spot, value[1]
	escape := url.PathEscape
	if s.Content.Is(shape.PlusForSpace) {
		escape = url.QueryEscape
	}
	switch f.repair.Kind {
	case fixes.Escape, fixes.Reescape:
		if special == ' ' && s.Content.Is(shape.PlusForSpace) {
			return escape(value), true
		}
		if s.OnlyPercentPasses() && special != '%' {
			return "", false
		}
		return value, s.Content.Bytes.Has(special) && (s.InQuery() || s.InCredentials() || s.Part <= parts.Path)
	case fixes.Unwrap, fixes.SetRawPath:
		return url.PathEscape(escape(value)), special == ' ' && s.Part >= parts.DecodedPath
	}
	return "", false
}

// asReceived returns what a receiver reads where some text is sent.
func asReceived(at parts.State, sent string) (string, error) {
	switch {
	case at.InQuery() && !at.Scheme.LiteralPlus:
		if u, err := url.Parse("?k=" + sent); err == nil && !at.InForm() {
			sent = u.RawQuery[len("k="):]
		}
		query, err := url.ParseQuery("k=" + sent)
		return query.Get("k"), err
	case at.InQuery():
		first, _, _ := strings.Cut(sent, "&")
		return url.PathUnescape(first)
	case at.InDecodedLogin():
		return url.QueryUnescape(sent)
	case at.Part == parts.Userinfo:
		u, err := url.Parse("https://user:" + sent + "@host")
		if err != nil {
			return "", err
		}
		password, _ := u.User.Password()
		return password, nil
	}
	u, err := url.Parse("/" + sent)
	if err != nil {
		return "", err
	}
	return u.Path[1:], nil
}
