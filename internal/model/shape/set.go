package shape

// A Set is a set of bytes.
type Set [4]uint64

var (
	// AllBytes holds every byte.
	AllBytes = Set{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}
	// Digits holds 0 to 9.
	Digits = SetOf("0123456789")
	// Alphanumeric holds the ASCII letters and digits.
	Alphanumeric = Digits.With("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
)

// SetOf returns the bytes of s.
func SetOf(s string) Set { return Set{}.With(s) }

// KeptBy returns the bytes that escape leaves as they are.
func KeptBy(escape func(string) string) Set {
	var kept Set
	for b := range 128 {
		if s := string(rune(b)); escape(s) == s {
			kept.Add(byte(b))
		}
	}
	return kept
}

// Add puts b into the set.
func (s *Set) Add(b byte) { s[b>>6] |= 1 << (b & 63) }

// Has reports whether b is in the set.
func (s Set) Has(b byte) bool { return s[b>>6]&(1<<(b&63)) != 0 }

// HasAny reports whether one of the bytes is in the set.
func (s Set) HasAny(bytes string) bool {
	for i := range len(bytes) {
		if s.Has(bytes[i]) {
			return true
		}
	}
	return false
}

// Among returns those of the bytes that are in the set, in their order.
func (s Set) Among(bytes string) string {
	var found []byte
	for i := range len(bytes) {
		if s.Has(bytes[i]) {
			found = append(found, bytes[i])
		}
	}
	return string(found)
}

// With returns the set and the given bytes.
func (s Set) With(bytes string) Set {
	for i := range len(bytes) {
		s.Add(bytes[i])
	}
	return s
}

// Union returns the bytes in s or t.
func (s Set) Union(t Set) Set { return Set{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]} }

// Intersect returns the bytes in both s and t.
func (s Set) Intersect(t Set) Set { return Set{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]} }

// Minus returns the bytes in s and not in t.
func (s Set) Minus(t Set) Set { return Set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]} }

// Within reports whether every byte of s is in t.
func (s Set) Within(t Set) bool { return s.Minus(t) == Set{} }
