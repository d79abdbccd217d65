package guess

var (
	decoderWords  = class("unescape unescaped decode decoded urldecode unquote")
	stillWords    = class("raw escaped encoded opaque url uri href link endpoint query path pattern route prefix")
	pathTextWords = class("path filepath file filename dir directory folder segment")
	clientWords   = class("client")
	secretWord    = class("secret")
)

// What names say about text that is taken out of a URL.
var (
	// Decoder holds for unescapeName, which may undo percent escapes.
	Decoder = define("decoder", decoderWords.in)
	// StaysEncoded holds for rawKey and nextURL, which are meant to hold encoded text.
	StaysEncoded = define("stays-encoded-name", stillWords.in)
	// PathText holds for fileName and objectPath, which travel in paths more often than in queries.
	PathText = define("path-text-name", func(name string) bool { return isNameOf(pathTextWords, name) })
	// ServiceRoot holds for baseURL and cfg.Server, whose paths are short and plain.
	ServiceRoot = define("service-root-name", class("base root server host addr address endpoint api origin issuer").in)
	// URI holds for documentURI, which a program has written and no person has typed.
	URI = define("uri-name", class("uri").in)
	// Parser holds for ParseAddress and UnmarshalText.
	Parser = define("parser", class("parse unmarshal").starts)
	// Sorter holds for sort and sortedKeys.
	Sorter = define("sorter", class("sort sorted sorter").in)
	// ClientSecret holds for clientSecret, the password of an OAuth client.
	ClientSecret = define("client-secret-name", func(name string) bool { return clientWords.in(name) && secretWord.ends(name) })
	// OAuth holds for an import path or a constant that names the protocol.
	OAuth = define("oauth-name", class("oauth oauth2 oidc openid grant").in)
)
