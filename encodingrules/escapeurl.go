package encodingrules

// wholeURL keeps what JavaScript's encodeURI keeps.
var wholeURL = newEncoding("!#$&'()*+,-./:;=?@_~", 0)

// EscapeURL escapes a whole URL, such as one that a person typed, without
// touching its structure. It is JavaScript's encodeURI, except that it keeps
// valid escapes and the brackets of an IPv6 host, so a second call changes
// nothing. It keeps every delimiter, so it is wrong for a single value.
func EscapeURL(s string) string {
	hostStart, hostEnd := 0, 0
	head := before(before([]byte(s), '#'), '?')
	if _, host, ok := findHost(head); ok && s[host] == '[' {
		hostStart, hostEnd = host, host+len(before(head[host:], '/'))
	}
	escaped := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		if c := s[i]; startsWithEscape(s[i:]) || (c == '[' || c == ']') && hostStart <= i && i < hostEnd {
			escaped = append(escaped, c)
		} else {
			escaped = wholeURL.append(escaped, s[i:i+1])
		}
	}
	return string(escaped)
}
