package guess

import "strings"

var (
	escaperWords = class("escape escaped encode encoded urlencode urlencoded urlescape urlquery urlquote urlsafe")
	randomWords  = class("random rand nonce uuid guid")
	logWords     = class("log logf logln debug debugf debugw debugln info infof infow infoln warn warnf warnw warning warningf " +
		"error errorf errorw errorln fatal fatalf fatalln panic panicf trace tracef print printf println " +
		"msg msgf wrap wrapf skip skipf fail failf")
)

// What the name of a function, or of a stream, says that it does.
var (
	// Escaper holds for EncodePath, but not for EscapeHTML.
	Escaper = define("escaper", func(name string) bool { return escaperWords.in(name) && !otherEncodings.in(name) })
	// Validator holds for isValid and checkName.
	Validator = define("validator", class("valid validate is check verify match matches allowed safe ensure").in)
	// Membership holds for contains and oneOf.
	Membership = define("membership", class("contains contain includes has in one member").in)
	// Lookup holds for getenv and prompt, which return text from outside.
	Lookup = define("lookup", class("get getenv lookup env read ask prompt param value").in)
	// Logger holds for Debugf and NewError, whose arguments are shown to people.
	Logger = define("logger", func(name string) bool {
		return (logWords.starts(name) || logWords.ends(name) && !messageWords.ends(name) || strings.HasSuffix(name, "Error")) &&
			!urlWords.in(name) && !strings.Contains(name, "Redirect") && !strings.HasSuffix(name, "Info") || name == "Info"
	})
	// Signer holds for Sign and Verify.
	Signer = define("signer", func(name string) bool { return isSignature(name) || strings.EqualFold(name, "verify") })
	// MakesHex holds for ObjectID.Hex.
	MakesHex = define("hex-maker", class("hex").ends)
	// MakesID holds for RandomString and NewNonce.
	MakesID = define("id-maker", func(name string) bool {
		return randomWords.ends(name) || randomWords.in(name) && singleWords.ends(name)
	})
	// Tidies holds for TrimSpace and ToSlash, whose result goes by the name of their argument.
	Tidies = define("tidier", func(name string) bool { return strings.HasPrefix(name, "Trim") || foldsCase(name) || name == "ToSlash" })
	// FoldsCase holds for ToLower and ToUpper, and for the methods by which a collator sorts.
	FoldsCase = define("case-folder", func(name string) bool { return foldsCase(name) || name == "CompareString" || name == "SortStrings" })
	// Output holds for a stream called Stdout.
	Output = define("output-stream", func(name string) bool { return name == "Stdout" })
	// Diagnostics holds for a stream called Stderr.
	Diagnostics = define("error-stream", func(name string) bool { return name == "Stderr" })
)

func foldsCase(name string) bool { return name == "ToLower" || name == "ToUpper" }
