package gen

import (
	"fmt"
	"net/url"
	"strings"
)

// The readers return a description that is equal for two strings if a server makes the same of them.

func unreadable(text string) string { return fmt.Sprintf("unreadable %q", text) }

func readURL(text string) string {
	u, err := url.Parse(text)
	if err != nil || strings.Contains(u.RawQuery, " ") {
		return unreadable(text)
	}
	query := u.RawQuery
	if u.Scheme == "mailto" {
		query = strings.ReplaceAll(query, "+", "%2B")
	}
	var segments []string
	for segment := range strings.SplitSeq(u.Opaque+u.EscapedPath(), "/") {
		segment, _ = url.PathUnescape(segment)
		segments = append(segments, segment)
	}
	password, _ := u.User.Password()
	return fmt.Sprintf("%s %q:%q@%s path %q query %s fragment %q", u.Scheme, u.User.Username(), password, u.Host, segments, readForm(query), u.Fragment)
}

// readForm keeps the order of the pairs. It reads the value of "next" as a URL in turn.
func readForm(text string) string {
	var pairs []string
	for pair := range strings.SplitSeq(text, "&") {
		values, err := url.ParseQuery(pair)
		if err != nil {
			return unreadable(text)
		}
		for key := range values {
			value := values.Get(key)
			if key == "next" {
				value = readURL(value)
			}
			pairs = append(pairs, fmt.Sprintf("%q=%q", key, value))
		}
	}
	return fmt.Sprint(pairs)
}

// readBetween returns the reader of a URL that stands in other text, and ends at the first byte of after.
func readBetween(before, after string) func(string) string {
	return func(text string) string {
		rest, found := strings.CutPrefix(text, before)
		end := strings.Index(rest, after[:1])
		if !found || end < 0 || rest[end:] != after {
			return unreadable(text)
		}
		return readURL(strings.ReplaceAll(rest[:end], "&amp;", "&"))
	}
}

func readText(text string) string { return text }
