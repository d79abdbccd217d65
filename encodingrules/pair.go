package encodingrules

import "bytes"

// A pair is one parameter as written: "key=value", or a bare "key". The empty
// pair that a stray '&' makes is no parameter.
type pair []byte

// firstPair returns the pair that query starts with.
func firstPair(query []byte) pair {
	return before(query, '&')
}

// before returns s up to its first c, or all of s.
func before(s []byte, c byte) []byte {
	if i := bytes.IndexByte(s, c); i >= 0 {
		return s[:i]
	}
	return s
}

func (p pair) rawKey() []byte {
	return before(p, '=')
}

func (p pair) key() string {
	return decode(p.rawKey())
}

func (p pair) value() string {
	return decode(p[min(len(p.rawKey())+1, len(p)):])
}

// hasKey reports whether p is a parameter named key.
func (p pair) hasKey(key string) bool {
	if len(p) == 0 {
		return false
	}
	raw := p.rawKey()
	for _, c := range raw {
		if c == '%' || c == '+' {
			return decode(raw) == key
		}
	}
	return string(raw) == key
}

// decode reads a key or value as a server would. One that cannot be decoded
// is returned as written.
func decode(raw []byte) string {
	s := string(raw)
	if decoded, err := Form.Unescape(s); err == nil {
		return decoded
	}
	return s
}
