package encodingrules

import "strings"

// A part is the part of a URL that a format's constant text has reached.
type part uint8

// Each example shows where its last verb stands.
const (
	inScheme   part = iota // "http%s://"
	inSlashes              // between the two slashes of "//", where no verb can stand
	inUserinfo             // "https://%s:%s@"
	inHost                 // "https://%s:%d"
	inLead                 // "v%d" or "%s%s", a path unless a '&' or '=' comes before any '/'
	inPath                 // "%s/users/%s"
	inKey                  // "/search?%s"
	inValue                // "/search?q=%s"
	inFragment             // "/page#%s"
)

// firstPart returns the part that format starts in.
func firstPart(format string) part {
	i := indexConstant(format, "/?#&=")
	if strings.HasPrefix(format[i:], "//") && (i == 0 || format[i-1] == ':') {
		return inScheme
	}
	return inLead
}

// delimiters marks the bytes that can end a part.
var delimiters = [256]bool{'/': true, '?': true, '#': true, '&': true, '=': true, '@': true}

// after returns the part that is reached from p by format[:n], which holds no
// verb. What follows in format tells the userinfo from the host.
func (p part) after(format string, n int) part {
	for i := 0; i < n; i++ {
		switch c := format[i]; {
		case !delimiters[c]:
		case c == '#' || p == inFragment:
			return inFragment
		case c == '&' && (p == inValue || p == inLead || p == inHost), c == '?' && p < inKey:
			p = inKey
		case c == '=' && (p == inKey || p == inLead || p == inHost):
			p = inValue
		case c == '/' && p == inScheme:
			p = inSlashes
		case c == '/' && p == inSlashes, c == '@' && p == inUserinfo:
			p = inHost
			if rest := format[i+1:]; strings.HasPrefix(rest[indexConstant(rest, "@/?#"):], "@") {
				p = inUserinfo
			}
		case c == '/' && p < inPath:
			p = inPath
		}
	}
	return p
}

// indexConstant returns the index of the first of the given delimiters in the
// constant text of format, or len(format). The '#' of "%#x" is not constant.
func indexConstant(format, wanted string) int {
	for i := 0; i < len(format); i++ {
		if c := format[i]; c == '%' {
			var d directive
			d.read(format[i:], 0, 0)
			i += len(d.text) - 1
		} else if delimiters[c] && strings.IndexByte(wanted, c) >= 0 {
			return i
		}
	}
	return len(format)
}
