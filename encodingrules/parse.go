package encodingrules

import (
	"fmt"
	"strings"
)

// ParseQuery returns a Builder, in [Component] mode, that holds a bare query or
// a form body such as "a=1&b=2". It may start with '?', and a '#' in it is text.
// A '%' without two hex digits after it gives [ErrInvalidEscape].
func ParseQuery(query string) (*Builder, error) {
	return Component.ParseQuery(query)
}

// ParseQuery is like the function [ParseQuery], and encodes what is added later
// in mode m.
func (m Mode) ParseQuery(query string) (*Builder, error) {
	for i := 0; i < len(query); i++ {
		if query[i] == '%' && !startsWithEscape(query[i:]) {
			return nil, fmt.Errorf("%w at byte %d", ErrInvalidEscape, i)
		}
	}
	if query != "" && query[0] != '?' {
		query = "?" + query
	}
	return m.New(strings.ReplaceAll(query, "#", "%23")), nil
}

// startsWithEscape reports whether s starts with '%' and two hex digits.
func startsWithEscape(s string) bool {
	const hexDigits = "0123456789ABCDEFabcdef"
	return len(s) >= tripletLen && s[0] == '%' && strings.Trim(s[1:tripletLen], hexDigits) == ""
}
