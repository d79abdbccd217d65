package guess

import "strings"

// A wordClass is a set of words that say the same thing.
type wordClass struct {
	words   map[string]bool
	lengths [32]uint32 // of the words, by first letter, so that most others need no lookup
}

func class(words string) *wordClass {
	c := &wordClass{words: map[string]bool{}}
	for word := range strings.FieldsSeq(words) {
		c.words[word] = true
		c.lengths[word[0]%32] |= 1 << len(word)
	}
	return c
}

func (c *wordClass) has(word string) bool {
	var lower [16]byte
	if word == "" || len(word) > len(lower) || c.lengths[word[0]%32]&(1<<len(word)) == 0 {
		return false
	}
	for i := range len(word) {
		lower[i] = word[i] | 0x20
	}
	return c.words[string(lower[:len(word)])]
}

func isUpper(b byte) bool { return 'A' <= b && b <= 'Z' }

func isLower(b byte) bool { return 'a' <= b && b <= 'z' }

func inWord(b byte) bool { return isLower(b) || isUpper(b) || '0' <= b && b <= '9' || b >= 0x80 }

// cutWord returns the first word of an identifier or a query key, and what follows it.
func cutWord(name string) (word, rest string) {
	for name != "" && !inWord(name[0]) {
		name = name[1:]
	}
	for i := 1; i < len(name); i++ {
		if !inWord(name[i]) || startsWord(name, i) {
			return name[:i], name[i:]
		}
	}
	return name, ""
}

// cutLastWord returns the last word of a name, and what precedes it.
func cutLastWord(name string) (before, word string) {
	for name != "" && !inWord(name[len(name)-1]) {
		name = name[:len(name)-1]
	}
	for i := len(name) - 1; i > 0; i-- {
		if !inWord(name[i-1]) || startsWord(name, i) {
			return name[:i], name[i:]
		}
	}
	return "", name
}

// startsWord reports whether a capital at i, which is not 0, starts a word.
func startsWord(name string, i int) bool {
	return isUpper(name[i]) && (!isUpper(name[i-1]) || continuesWord(name[i+1:]))
}

// continuesWord reports whether rest starts in lower case, and is not the "s" of "IDs".
func continuesWord(rest string) bool {
	return rest != "" && isLower(rest[0]) && (rest[0] != 's' || len(rest) > 1 && isLower(rest[1]))
}

// in reports whether a word of name is in the class.
func (c *wordClass) in(name string) bool {
	for word, rest := cutWord(name); word != ""; word, rest = cutWord(rest) {
		if c.has(word) {
			return true
		}
	}
	return false
}

// starts reports whether the first word of name is in the class.
func (c *wordClass) starts(name string) bool {
	word, _ := cutWord(name)
	return c.has(word)
}

// ends reports whether the last word of name is in the class, a "str" or "string" aside.
func (c *wordClass) ends(name string) bool {
	before, last := cutLastWord(name)
	if before != "" && (strings.EqualFold(last, "str") || strings.EqualFold(last, "string")) {
		_, last = cutLastWord(before)
	}
	if n := len(last); n > len("curl") && strings.EqualFold(last[n-3:], "url") { // as in HTMLURL
		last = "url"
	}
	return c.has(last)
}
