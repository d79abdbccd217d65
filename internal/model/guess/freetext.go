package guess

import "slices"

var (
	freeTextWords = class("password passwd pass pwd passphrase q query search keyword keywords term terms text jql cql filter " +
		"expression expr selector title subject body message msg comment description note content prompt " +
		"path filepath file filename dir folder branch label labels email mail phone address " +
		"url uri link redirect callback next username groupname displayname fullname nickname artist album city")
	// A name is free text if it is that of a thing which people name freely.
	freelyNamedWords = class("user group display full first last nick file folder dir branch label artist album track song city queue")
	nameWords        = class("name names")
	identifierWords  = class("id ids uuid guid uid token key apikey secret hash sha digest code nonce host hostname domain version " +
		"region zone type kind format status sort order direction page size limit count number num port lang locale slug arch os")
)

// What the name of a value, or the key of its parameter, says about its bytes. They only rank a finding.
var (
	// FreeText holds for password, q, fileName and redirectURL: text in which '&', '#' or a space really occurs.
	FreeText = define("free-text-name", func(name string) bool {
		return freeTextWords.ends(name) || nameWords.ends(name) && freelyNamedWords.in(name) || slices.Contains(returnKeys, name)
	})
	// Identifier holds for userID, token, host and version, which seldom need escaping.
	Identifier = define("identifier-name", identifierWords.ends)
	// Getter holds for Get and FormValue, whose result is named by the key that they are given.
	Getter = define("getter", class("get value param query getenv").ends)
	// Spaceless holds for email and link, which are free text but have no spaces.
	Spaceless = define("spaceless-name", class("email mail address recipient url uri link").ends)
)

var returnKeys = []string{"redirect_to", "return_to", "returnTo", "continue"}
