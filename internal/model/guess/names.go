package guess

import "strings"

// What a string is.
var (
	URL     = class("url uri href link endpoint location")
	Route   = class("url uri href link endpoint route resource prefix base root suffix version api") // a stretch of a URL
	Path    = class("path")
	Folder  = class("dir directory folder file filename path prefix key bucket dsn") // a place that is no URL
	Pairs   = class("query params parameters form body values encode qs url args")
	Suffix  = class("query params parameters args extra extras suffix rest options opts qs filters tail param") // more pairs
	Message = class("msg message reason err error description desc usage help")
	Letter  = class("msg message") // a message that may be sent, links and all
	Label   = class("name label title")
	Key     = class("key")
	Address = class("url uri href link endpoint location address addr proxy target redirect")
	Cache   = class("cache")
)

// What a value holds.
var (
	Single     = class("id uuid") // one path segment
	Generated  = class("id uuid token hash sha digest secret challenge code nonce state")
	Minted     = class("random rand nonce uuid guid") // a function that makes an id
	Integer    = class("int int32 int64 uint uint32 uint64 itoa")
	Hex        = class("hex")
	Nested     = class("branch ref tag path file filename key")           // slashes of its own
	Anchor     = class("anchor section fragment frag hash heading id")    // a fragment that is no route
	Words      = class("scope scopes q query search keywords terms text") // a list with spaces between
	Plus       = class("email phone tel telephone mobile msisdn e164")
	Coordinate = class("lat lon lng long latitude longitude")
	Password   = class("password passwd pwd secret")
	Login      = class("user username login account pass key") // one half of the credentials
)

// What a function or a message does.
var (
	Validator  = class("valid validate is check verify match matches allowed safe ensure")
	Lookup     = class("get getenv lookup env read ask prompt param value") // returns text from outside
	Membership = class("contains contain includes has in one member")
	Invitation = class("visit browser click navigate") // asks to follow a link
)

var (
	signature = class("sign signing signature canonical canonicalize digest hmac checksum")
	session   = class("in up out on link") // as in SignIn
	secret    = class("password passwd passphrase pwd secret apikey token jwt ssn email phone")
	api       = class("api")
	identity  = class("id name label title key")
	data      = class("data") // as in dataSourceName
	paging    = class("page next continuation pagination cursor sync type hint csrf")
	escaped   = class("escaped encoded urlencoded urlsafe")
	escaper   = class("escape escaped encode encoded urlencode urlescape urlquery urlquote")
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

// Identifies reports whether the name of a field or a parameter says that its string stands for something, or for its origin.
func Identifies(name string) bool {
	return identity.Ends(name) && !Address.In(name) && !data.In(name) || name == "Source"
}

// Compared reports whether a name is that of one side of an assertion.
func Compared(name string) bool { return name == "expected" || name == "actual" }

// Signer reports whether a function's name says that it signs or verifies its argument.
func Signer(name string) bool { return Signature(name) || strings.EqualFold(name, "verify") }

// Sensitive reports whether a name says that its value is a secret or personal data.
func Sensitive(name string) bool {
	return (secret.In(name) || api.In(name) && Key.In(name)) && !paging.In(name)
}

// IsTrim reports whether a function's name says that it returns its argument, tidied.
func IsTrim(name string) bool {
	return strings.HasPrefix(name, "Trim") || name == "ToLower" || name == "ToUpper" || name == "ToSlash"
}
