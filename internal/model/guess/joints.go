package guess

var (
	returnWords  = class("redirect redir callback return success failure cancel continue next authorization authorize")
	refererWords = class("referer referrer")
	rootWords    = class("base root prefix host origin")
	targetWords  = class("redirect redir to target")
	hrefWords    = class("href hrefs")
)

var (
	// ReturnAddress holds for redirectURI, returnTo and authorizationEndpoint: URLs that are allowed a query of their own.
	ReturnAddress = define("return-address-name", func(name string) bool {
		return (returnWords.in(name) && (urlWords.ends(name) || targetWords.ends(name)) || refererWords.in(name)) && !rootWords.in(name)
	})
	// LinkField holds for a field called Href, whose text is read as a URL.
	LinkField = define("link-field", hrefWords.ends)
	// CopySource holds for the field by which S3 and its likes take the encoded path of an object.
	CopySource = define("copy-source", func(name string) bool { return name == "CopySource" })
)
