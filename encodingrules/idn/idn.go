// Package idn converts the host of a URL between Unicode and punycode, and
// leaves every other byte alone.
//
// It is apart from encodingrules because it links the Unicode tables of
// golang.org/x/net/idna.
package idn

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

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

// hostPattern captures the host after an optional scheme, "//" and optional
// userinfo, up to any port. A backslash ends it, as in browsers.
var hostPattern = regexp.MustCompile(`^(?:[A-Za-z][A-Za-z0-9+.-]*:)?//(?:[^/\\?#]*@)?([^/\\?#:]*)`)

// ToASCII returns rawURL with its host mapped as browsers do, to lower case
// among others, and in punycode. It fails on a host that is no valid domain
// name.
//
// A URL with an IPv6 address or with no host comes back unchanged. Only "//"
// starts a host, so a bare "example.com" has none.
func ToASCII(rawURL string) (string, error) {
	return convertHost(rawURL, browser.ToASCII)
}

// ToUnicode is [ToASCII] with the host in Unicode.
func ToUnicode(rawURL string) (string, error) {
	return convertHost(rawURL, browser.ToUnicode)
}

func convertHost(rawURL string, convert func(string) (string, error)) (string, error) {
	match := hostPattern.FindStringSubmatch(rawURL)
	if match == nil || match[1] == "" || match[1][0] == '[' {
		return rawURL, nil
	}
	host, end := match[1], len(match[0])
	converted, err := convertDomain(host, convert)
	if err != nil {
		return "", fmt.Errorf("idn: host %q: %w", host, err)
	}
	return rawURL[:end-len(host)] + converted + rawURL[end:], nil
}

func convertDomain(host string, convert func(string) (string, error)) (string, error) {
	domain, err := url.PathUnescape(host)
	if err != nil {
		return "", err
	}
	if !utf8.ValidString(domain) {
		return "", errors.New("invalid UTF-8")
	}
	if domain, err = convert(domain); err != nil {
		return "", err
	}
	if domain == "" || strings.ContainsFunc(domain, isForbidden) {
		return "", fmt.Errorf("%q is no domain name", domain)
	}
	return domain, nil
}

// isForbidden reports whether r cannot stand in a domain name. Mapping can
// produce one that would move the host's bounds: '／' becomes '/'.
func isForbidden(r rune) bool {
	return r <= ' ' || strings.ContainsRune("#%/:<>?@[\\]^|\x7f", r)
}
