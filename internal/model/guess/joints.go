package guess

var (
	returnWords  = class("redirect redir callback return success failure cancel continue next authorization authorize webhook presigned signed")
	refererWords = class("referer referrer")
	rootWords    = class("base root prefix host origin")
	targetWords  = class("redirect redir to target")
	urlWord      = class("url")
	partialWords = class("rel relative sub path prefix")
	serverWords  = class("server host addr address")
	hrefWords    = class("href hrefs")
)

var (
	// ReturnAddress holds for redirectURI, returnTo, webhookURL and authorizationEndpoint: URLs that are allowed a query of their own.
	ReturnAddress = define("return-address-name", func(name string) bool {
		return (returnWords.in(name) && (urlWords.ends(name) || targetWords.ends(name)) || refererWords.in(name)) && !rootWords.in(name)
	})
	// AbsoluteURL holds for baseURL, but not for relativeURL or endpoint, which are often paths.
	AbsoluteURL = define("absolute-url-name", func(name string) bool { return urlWord.ends(name) && !partialWords.in(name) })
	// Server holds for host and serverAddr, which have a scheme if a request starts with them.
	Server = define("server-name", serverWords.ends)
	// LinkField holds for a field called Href, whose text is read as a URL.
	LinkField = define("link-field", hrefWords.ends)
	// CopySource holds for the field by which S3 and its likes take the encoded path of an object.
	CopySource = define("copy-source", func(name string) bool { return name == "CopySource" })
)
