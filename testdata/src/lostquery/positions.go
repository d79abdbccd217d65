package lostquery

import (
	"errors"
	"net/url"
)

func limit(q url.Values, n string) error {
	if n == "" {
		return errors.New("no limit")
	}
	q.Set("limit", n)
	return nil
}

func Several(u *url.URL, from, to string) {
	u.Query().Add("from", from) // want "lost-query"
	u.Query().Add("to", to)     // want "lost-query"
}

func InInitialiser(u *url.URL, n string) (string, error) {
	if err := limit(u.Query(), n); err != nil { // want "lost-query"
		return "", err
	}
	return u.String(), nil
}

func InInitialiserLater(u *url.URL, n string) (string, error) {
	q := u.Query() // want "lost-query"
	q.Del("cursor")
	if err := limit(q, n); err != nil {
		return "", err
	}
	return u.String(), nil
}

func Returned(u *url.URL, n string) error {
	return limit(u.Query(), n) // want "lost-query"
}

func InClosure(u *url.URL) func(string) {
	return func(n string) { _ = limit(u.Query(), n) } // want "lost-query"
}

func UsedInBranch(u *url.URL, n string) string {
	if err := limit(u.Query(), n); err == nil { // want "lost-query: .*no fix"
		return u.String()
	}
	return ""
}

func Guarded(u *url.URL, n string) bool {
	ok := u != nil && limit(u.Query(), n) == nil // want "lost-query: .*no fix"
	return ok
}

func Deferred(u *url.URL, n string) {
	defer limit(u.Query(), n) // want "lost-query: .*no fix"
	go limit(u.Query(), n)    // want "lost-query: .*no fix"
}

func DeferredLater(u *url.URL, n string) {
	q := u.Query() // want "lost-query: .*no fix"
	q.Del("cursor")
	defer limit(q, n)
}

func Replaced(u, next *url.URL) *url.URL {
	q := u.Query() // want "lost-query: .*no fix"
	u = next
	q.Del("cursor")
	return u
}
