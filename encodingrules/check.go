package encodingrules

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// The faults that [Builder.Build] and [Builder.URL] report. Test for them
// with [errors.Is].
var (
	// ErrDotSegment reports a "." or ".." path segment, which browsers
	// resolve even when it is escaped.
	ErrDotSegment = errors.New("encodingrules: dot segment in path")
	// ErrEmptySegment reports an empty path segment.
	ErrEmptySegment = errors.New("encodingrules: empty segment in path")
	// ErrCommaInItem reports an item of a [Comma] list that the receiver
	// would read as several.
	ErrCommaInItem = errors.New("encodingrules: comma inside an item of a comma-separated list")
	// ErrInvalidBase reports a base that [url.Parse] refuses.
	ErrInvalidBase = errors.New("encodingrules: invalid base URL")
	// ErrNoHost reports credentials for a URL with no host, or a path added
	// to a base such as "https://" that still lacks its host.
	ErrNoHost = errors.New("encodingrules: URL has no host")
	// ErrTooLong reports a URL longer than [Builder.MaxLen] allows.
	ErrTooLong = errors.New("encodingrules: URL too long")
)

// ErrInvalidEscape is the fault that [ParseQuery] reports.
var ErrInvalidEscape = errors.New("encodingrules: '%' without two hex digits")

// MaxLen makes [Builder.Build] refuse a URL of more than n bytes. Zero or
// less, the default, sets no limit. Servers commonly answer 414 from 8 KB.
func (b *Builder) MaxLen(n int) *Builder {
	b.maxLen = n
	return b
}

// Build returns what [Builder.String] does, or "" and the first fault found.
// The error quotes no part of the URL, which may hold secrets.
func (b *Builder) Build() (string, error) {
	s := b.String()
	if _, err := b.check(s); err != nil {
		return "", err
	}
	return s, nil
}

// URL returns the result of [Builder.Build], parsed.
func (b *Builder) URL() (*url.URL, error) {
	return b.check(b.String())
}

// check parses s, the Builder's URL, unless it has a fault.
func (b *Builder) check(s string) (*url.URL, error) {
	if b.err != nil {
		return nil, b.err
	}
	if b.maxLen > 0 && len(s) > b.maxLen {
		return nil, fmt.Errorf("%w: %d bytes, limit %d", ErrTooLong, len(s), b.maxLen)
	}
	u, err := url.Parse(s)
	if err != nil {
		return nil, invalidBase(errors.Unwrap(err)) // the outer *url.Error only adds the URL
	}
	return u, nil
}

// invalidBase returns [ErrInvalidBase] with the kind of fault that url.Parse has
// found. Its own message will not do, since what it quotes as a port or a host
// can be a password that has a '#' or '/' in it.
func invalidBase(cause error) error {
	for _, kind := range []string{
		"first path segment in URL cannot contain colon",
		"invalid URL escape",
		"invalid character",
		"invalid control character",
		"invalid host",
		"invalid port",
		"invalid userinfo",
		"missing ']' in host",
		"missing protocol scheme",
	} {
		if strings.HasPrefix(strings.TrimPrefix(cause.Error(), "net/url: "), kind) {
			return fmt.Errorf("%w: %s", ErrInvalidBase, kind)
		}
	}
	return ErrInvalidBase
}

// fail records err unless an earlier fault is known.
func (b *Builder) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}
