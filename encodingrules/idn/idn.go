// Package idn converts the host of a URL between Unicode and punycode, and
// leaves every other byte alone.
//
// It is apart from encodingrules because it links the Unicode tables of
// golang.org/x/net/idna.
package idn

import (
	"fmt"
	"net/url"
	"strings"

	"golang.org/x/net/idna"
)

// browser is UTS #46 as the WHATWG URL Standard applies it.
var browser = idna.New(
	idna.MapForLookup(),
	idna.BidiRule(),
	idna.Transitional(false),
	idna.StrictDomainName(false),
	idna.CheckHyphens(false),
)

// ToASCII returns rawURL with its host in lower-case punycode.
func ToASCII(rawURL string) (string, error) {
	return convertHost(rawURL, browser.ToASCII)
}

// ToUnicode returns rawURL with its host in lower-case Unicode.
func ToUnicode(rawURL string) (string, error) {
	return convertHost(rawURL, browser.ToUnicode)
}

func convertHost(rawURL string, convert func(string) (string, error)) (string, error) {
	start, end := findHost(rawURL)
	if start == end {
		return rawURL, nil
	}
	host, err := url.PathUnescape(rawURL[start:end])
	if err == nil {
		host, err = convert(host)
	}
	if err == nil && (host == "" || strings.ContainsFunc(host, isForbidden)) {
		err = fmt.Errorf("maps to %q, which is no domain name", host)
	}
	if err != nil {
		return "", fmt.Errorf("idn: host %q: %w", rawURL[start:end], err)
	}
	return rawURL[:start] + host + rawURL[end:], nil
}

// isForbidden reports whether r cannot stand in a domain name. Mapping can
// produce one that would move the host's bounds: '／' becomes '/'.
func isForbidden(r rune) bool {
	return r <= ' ' || strings.ContainsRune("#%/:<>?@[\\]^|\x7f", r)
}

// findHost returns the bounds of the domain name in rawURL. They are equal if
// it has none: no "//" after the scheme, or an IPv6 address.
func findHost(rawURL string) (start, end int) {
	scheme, rest, ok := strings.Cut(rawURL, "//")
	if !ok || scheme != "" && strings.IndexAny(scheme, `:/\?#`) != len(scheme)-1 || scheme != "" && !strings.HasSuffix(scheme, ":") {
		return 0, 0
	}
	authority := rest
	if i := strings.IndexAny(rest, `/\?#`); i >= 0 {
		authority = rest[:i]
	}
	userinfoLen := strings.LastIndexByte(authority, '@') + 1
	host, _, _ := strings.Cut(authority[userinfoLen:], ":")
	if strings.HasPrefix(host, "[") {
		return 0, 0
	}
	start = len(rawURL) - len(rest) + userinfoLen
	return start, start + len(host)
}
