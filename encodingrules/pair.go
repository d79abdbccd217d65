package encodingrules

import "bytes"

// A pair is one parameter as written: "key=value", or a bare "key". The empty
// pair that a stray '&' makes is no parameter.
type pair []byte

// firstPair returns the pair that query starts with.
func firstPair(query []byte) pair {
	if i := bytes.IndexByte(query, '&'); i >= 0 {
		return query[:i]
	}
	return query
}

func (p pair) rawKey() []byte {
	if i := bytes.IndexByte(p, '='); i >= 0 {
		return p[:i]
	}
	return p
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
