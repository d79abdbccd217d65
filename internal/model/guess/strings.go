package guess

import "strings"

var (
	urlWords     = class("url uri href link endpoint location")
	addressWords = class("url uri href link endpoint location address addr proxy target redirect")
	routeWords   = class("url uri href link endpoint route resource prefix base root suffix version api")
	pathWords    = class("path")
	startWords   = class("prefix base root")
	keyWords     = class("key")
	messageWords = class("msg message reason err error description desc usage help")
	signWords    = class("sign signing signature canonical canonicalize digest hmac checksum")
	sessionWords = class("in up out on link") // as in SignIn
	idWords      = class("id name label title key")
	dataWords    = class("data") // as in dataSourceName
)

// What the name of a string says that it is.
var (
	// URL holds for baseURL, redirect_uri and urlPrefix.
	URL = define("url-name", func(name string) bool {
		before, last := cutLastWord(name)
		return urlWords.ends(name) || startWords.has(last) && urlWord.ends(before)
	})
	// Route holds for endpoint and basePath: a stretch of a URL, which may be encoded and have a query.
	Route = define("route-name", func(name string) bool { return routeWords.ends(name) || pathWords.ends(name) && routeWords.in(name) })
	// Path holds for path and objectPath.
	Path = define("path-name", pathWords.ends)
	// WholePath holds for path alone, which is not a piece of another path.
	WholePath = define("whole-path-name", func(name string) bool { return strings.EqualFold(name, "path") })
	// Folder holds for dir, bucket and dsn: a place that is no URL.
	Folder = define("folder-name", class("dir directory folder file filename path prefix key bucket dsn").ends)
	// Pairs holds for query and formBody.
	Pairs = define("pairs-name", class("query params parameters form body values encode qs url args").in)
	// MorePairs holds for extra and suffix, which bring their own '&'.
	MorePairs = define("more-pairs-name", class("query params parameters args extra extras suffix rest options opts qs filters tail param").ends)
	// Message holds for reason and usage: text for people.
	Message = define("message-name", messageWords.ends)
	// Letter holds for msg: a message that may be sent, links and all.
	Letter = define("letter-name", class("msg message").ends)
	// Key holds for lookupKey: a string that is only looked up.
	Key = define("key-name", keyWords.ends)
	// Compared holds for the sides of an assertion.
	Compared = define("assertion-name", func(name string) bool { return name == "expected" || name == "actual" })
	// Signature holds for stringToSign and canonicalQuery, but not for SignIn.
	Signature = define("signature-name", isSignature)
	// Identifies holds for a field such as ID or Source, whose string stands for something.
	Identifies = define("identity-name", func(name string) bool {
		return idWords.ends(name) && !addressWords.in(name) && !dataWords.in(name) || name == "Source"
	})
)

func isSignature(name string) bool {
	return signWords.in(name) && !sessionWords.in(name) && !urlWords.in(name)
}
