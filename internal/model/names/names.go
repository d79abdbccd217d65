// Package names tells what an identifier says about its value.
package names

import (
	"slices"
	"strings"
	"unicode"
)

// Words splits an identifier or a query key into lower-case words.
func Words(name string) []string {
	var words []string
	runes := []rune(name)
	start := 0
	for i := 0; i <= len(runes); i++ {
		switch {
		case i == len(runes) || !unicode.IsLetter(runes[i]) && !unicode.IsDigit(runes[i]):
			if i > start {
				words = append(words, strings.ToLower(string(runes[start:i])))
			}
			start = i + 1
		case i > start && unicode.IsUpper(runes[i]) && (!unicode.IsUpper(runes[i-1]) || startsWord(runes[i+1:])):
			words = append(words, strings.ToLower(string(runes[start:i])))
			start = i
		}
	}
	return words
}

// startsWord reports whether rest continues a word, and is not the "s" of "IDs".
func startsWord(rest []rune) bool {
	plural := len(rest) > 0 && rest[0] == 's' && (len(rest) == 1 || !unicode.IsLower(rest[1]))
	return len(rest) > 0 && unicode.IsLower(rest[0]) && !plural
}

// A Class is a set of words that say the same thing.
type Class []string

func class(words string) Class { return strings.Fields(words) }

// In reports whether a word of name is in the class.
func (c Class) In(name string) bool {
	return slices.ContainsFunc(Words(name), func(word string) bool { return slices.Contains(c, word) })
}

// Ends reports whether the last word of name is in the class, a "str" or "string" aside.
func (c Class) Ends(name string) bool {
	words := Words(name)
	if n := len(words); n > 1 && (words[n-1] == "str" || words[n-1] == "string") {
		words = words[:n-1]
	}
	if len(words) == 0 {
		return false
	}
	last := words[len(words)-1]
	if len(last) > len("curl") && strings.HasSuffix(last, "url") { // as in HTMLURL
		last = "url"
	}
	return slices.Contains(c, last)
}

// Starts reports whether the first word of name is in the class.
func (c Class) Starts(name string) bool {
	words := Words(name)
	return len(words) > 0 && slices.Contains(c, words[0])
}

// The classes.
var (
	URL        = class("url uri href link endpoint location")
	Route      = class("url uri href link endpoint route resource prefix base root suffix version api")
	Path       = class("path")
	Suffix     = class("query params parameters args extra extras suffix rest options opts qs filters tail param")
	Anchor     = class("anchor section fragment frag hash heading id")
	Single     = class("id uuid")
	Plus       = class("email phone tel telephone mobile msisdn e164")
	Coordinate = class("lat lon lng long latitude longitude")
	Message    = class("msg message reason err error description desc usage help")
	signature  = class("sign signing signature canonical canonicalize digest hmac checksum")
	secret     = class("password passwd passphrase pwd secret apikey token jwt ssn email phone")
	session    = class("in up out on link")
	paging     = class("page next continuation pagination cursor sync type hint csrf")
	Folder     = class("dir directory folder file filename path prefix key bucket")
	Login      = class("user username login account token password passwd pass pwd secret key")
	Validator  = class("valid validate is check verify match matches allowed safe ensure")

	escaped   = class("escaped encoded urlencoded urlsafe")
	escaper   = class("escape escaped encode encoded urlencode urlescape urlquery quote")
	notForURL = class("html xml json sql shell regexp regex js css csv ldap markdown yaml un base64 b64 utf8 meta")
	logger    = class("log logf logln debug debugf debugw debugln info infof infow infoln warn warnf warnw warning warningf " +
		"error errorf errorw errorln fatal fatalf fatalln panic panicf trace tracef print printf println " +
		"msg msgf wrap wrapf skip skipf fail failf")
)

// Escaped reports whether a variable's name says that it is escaped for a URL.
func Escaped(name string) bool { return escaped.In(name) && !notForURL.In(name) }

// Escaper reports whether a function's name says that it escapes for a URL.
func Escaper(name string) bool { return escaper.In(name) && !notForURL.In(name) }

// Logger reports whether a function's name says that it writes a log line or makes an error.
func Logger(name string) bool {
	return (logger.Starts(name) || logger.Ends(name) && !Message.Ends(name) || strings.HasSuffix(name, "Error")) &&
		!URL.In(name) && !strings.Contains(name, "Redirect") && !strings.HasSuffix(name, "Info") || name == "Info"
}

// Signature reports whether a function's name says that it returns a string to sign.
func Signature(name string) bool { return signature.In(name) && !session.In(name) && !URL.In(name) }

// Sensitive reports whether a name says that its value is a secret or personal data.
func Sensitive(name string) bool {
	return (secret.In(name) || strings.Contains(strings.Join(Words(name), ""), "apikey")) && !paging.In(name)
}

// IsTrim reports whether a function's name says that it returns its argument, tidied.
func IsTrim(name string) bool {
	return strings.HasPrefix(name, "Trim") || name == "ToLower" || name == "ToUpper"
}
