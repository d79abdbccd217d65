package encodingrules

import "strings"

// A part is the part of a URL that a format's constant text has reached.
type part uint8

// Each example shows where its last verb stands.
const (
	inScheme   part = iota // "http%s://"
	inUserinfo             // "https://%s:%s@"
	inHost                 // "https://%s:%d"
	inLead                 // "v%d" or "%s%s", a path unless a '&' or '=' comes before any '/'
	inPath                 // "%s/users/%s"
	inKey                  // "/search?%s"
	inValue                // "/search?q=%s"
	inFragment             // "/page#%s"
)

// steps holds the part that a byte leads to from the host or a later part, or 0
// where it leads to no other.
var steps = [inFragment + 1][256]part{
	inHost:  {'#': inFragment, '?': inKey, '&': inKey, '=': inValue, '/': inPath},
	inLead:  {'#': inFragment, '?': inKey, '&': inKey, '=': inValue, '/': inPath},
	inPath:  {'#': inFragment, '?': inKey},
	inKey:   {'#': inFragment, '=': inValue},
	inValue: {'#': inFragment, '&': inKey},
}

// findFormatHost returns where the userinfo and the host start in format. Both
// are 0 if its constant text has no "//" that starts it or follows a scheme.
func findFormatHost(format string) (userinfo, host int) {
	i := nextDelimiter(format, 0)
	if !strings.HasPrefix(format[i:], "//") || i > 0 && format[i-1] != ':' {
		return 0, 0
	}
	userinfo = i + len("//")
	host = userinfo
	for i = nextDelimiter(format, host); i < len(format); i = nextDelimiter(format, i+1) {
		if c := format[i]; c == '@' {
			host = i + 1
		} else if c != '&' && c != '=' {
			break
		}
	}
	return userinfo, host
}

// nextDelimiter returns the index of the first of the bytes "/?#&=@" in the
// constant text of format[i:], or len(format).
func nextDelimiter(format string, i int) int {
	for ; i < len(format); i++ {
		if c := format[i]; steps[inLead][c] != 0 || c == '@' {
			break
		} else if c == '%' && !strings.HasPrefix(format[i:], "%s") {
			i += len(readDirective(format[i:], 0, 0).text) - 1 // it may have the flag '#'
		}
	}
	return i
}
