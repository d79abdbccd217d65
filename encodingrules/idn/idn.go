// Package idn converts the host of a URL between Unicode and punycode, and
// leaves every other byte alone.
//
// It is apart from encodingrules because it links the Unicode tables of
// golang.org/x/net/idna.
package idn

import (
	"errors"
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
// starts a host, so a bare "example.com" has none; see [HostToASCII].
func ToASCII(rawURL string) (string, error) {
	return convertHost(rawURL, browser.ToASCII)
}

// ToUnicode is [ToASCII] with the host in Unicode.
func ToUnicode(rawURL string) (string, error) {
	return convertHost(rawURL, browser.ToUnicode)
}

// HostToASCII is [ToASCII] for a bare host name, which may have a port.
func HostToASCII(host string) (string, error) {
	if strings.ContainsAny(host, `/\?#@`) {
		return "", errInvalidHost
	}
	converted, err := ToASCII("//" + host)
	return strings.TrimPrefix(converted, "//"), err
}

// errInvalidHost does not quote the host, because what stands in its place is a
// user name or a token if the credentials have a '#' or '/' in them.
var errInvalidHost = errors.New("idn: the host is not a valid domain name")

func convertHost(rawURL string, convert func(string) (string, error)) (string, error) {
	match := hostPattern.FindStringSubmatch(rawURL)
	if match == nil || match[1] == "" || match[1][0] == '[' {
		return rawURL, nil
	}
	host, end := match[1], len(match[0])
	domain, err := url.PathUnescape(host)
	if err != nil || !utf8.ValidString(domain) {
		return "", errInvalidHost
	}
	if domain, err = convert(domain); err != nil || domain == "" || strings.ContainsFunc(domain, isForbidden) {
		return "", errInvalidHost
	}
	return rawURL[:end-len(host)] + domain + rawURL[end:], nil
}

// isForbidden reports whether r cannot stand in a domain name. Mapping can
// produce one that would move the host's bounds: '／' becomes '/'.
func isForbidden(r rune) bool {
	return r <= ' ' || strings.ContainsRune("#%/:<>?@[\\]^|\x7f", r)
}
