package analyzer

import (
	"net/url"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/trail"
)

var missingUnescape = Rule{
	ID:       "missing-unescape",
	Default:  true,
	Severity: Error,
	Summary:  "Encoded text is used as plain text.",
	Doc: "`EscapedPath`, `RawQuery`, `Opaque`, `URL.String`, `file://` URIs, some routers' values and an OAuth client's Basic " +
		"credentials are still encoded. The rule reports such text when it becomes a file name, a key, a field or a database " +
		"address undecoded. It also reports a parser that decodes only some pieces or none of a query, and decoded text that is stored in a " +
		"loop's copy.",
	Bad: `func Open(uri string) (*os.File, error) {
	return os.Open(strings.TrimPrefix(uri, "file://"))
}`,
	Good: `func Open(uri string) (*os.File, error) {
	u, err := url.Parse(uri)
	if err != nil {
		return nil, err
	}
	return os.Open(u.Path)
}`,
	whole: undecodedText,
}

func undecodedText(c *checker) (faults []*fault) {
	for _, u := range c.trails.Undecoded() {
		faults = append(faults, c.undecoded(u))
	}
	for _, lost := range c.trails.LostDecodings() {
		f := c.exprFault(lost.Target, lost.Loop, fixes.StoreElement, "is a field of the loop's copy, so the decoded text is lost and %s stays encoded", source(lost.Loop.X))
		faults = append(faults, f.as(Error).advise("store it in the element"))
	}
	return faults
}

// encodedBecause says, after the name of some text, why it is encoded.
var encodedBecause = [...]string{
	trail.FromRoute:        "is a route value that the router leaves encoded by default",
	trail.FromRouteAtTimes: "is a route value that the router decodes only in some requests",
	trail.FromPath:         "comes from an encoded path",
	trail.FromOpaque:       "comes from URL.Opaque, which is not decoded",
	trail.FromQuery:        "comes from an encoded query",
	trail.FromURL:          "is the encoded text of a URL",
	trail.FromFileURI:      "is the encoded path of a file URI",
	trail.FromLogin:        "is form-encoded by OAuth clients",
	trail.FromPairs:        "is cut from a header that is split like a query",
	trail.BesideDecoded:    "is cut from encoded text",
	trail.WrittenEscaped:   "is cut from text that String escapes",
}

func (c *checker) undecoded(u trail.Undecoded) *fault {
	kind, sent, advice := fixes.UnescapePath, "a%20b", "decode it with url.PathUnescape"
	switch {
	case u.Purpose == trail.Driver:
		kind, advice = fixes.None, "put it together from the URL's decoded fields"
	case u.Origin == trail.FromRouteAtTimes: // an escaped '@' gives the request a RawPath, and a space does not
		sent = "a%40b"
	case u.InQuery:
		kind, sent, advice = fixes.UnescapeQuery, "a+b", "decode it with url.QueryUnescape"
	}
	meant, _ := url.QueryUnescape(sent)
	f := c.exprFault(u.Piece, u.Source, kind, "%s, and %s undecoded, so %q is read as %q", encodedBecause[u.Origin], plainUse(u), meant, sent)
	f.see(u.Use, "here it "+plainUse(u))
	if u.Origin == trail.FromLogin {
		f.within(u.Source)
	}
	if u.Sibling != nil && u.Origin == trail.WrittenEscaped {
		f.see(u.Sibling, "it is escaped here")
	} else if u.Sibling != nil {
		f.message += " (" + c.trails.FunctionName(u.Sibling) + " decodes " + source(u.SiblingInput()) + ")"
		f.see(u.Sibling, "the like of it is decoded here")
	}
	return f.as(undecodedSeverity(u)).advise(advice)
}

func plainUse(u trail.Undecoded) string {
	switch u.Purpose {
	case trail.FileName:
		return "goes to " + u.Target
	case trail.Driver:
		return "goes to the " + u.Target + " driver"
	case trail.Key:
		return "is used as a key"
	case trail.Field:
		return "is stored in " + u.Target
	case trail.Result:
		return "is returned by " + u.Target
	}
	return "goes to " + source(u.Callee())
}

// undecodedSeverity is Error where other code shows that escapes occur, or the text is a file name or other free text.
func undecodedSeverity(u trail.Undecoded) Severity {
	switch {
	case u.Origin == trail.FromFileURI && !guess.URI(u.Name): // people type these without escapes
	case u.Origin <= trail.FromRouteAtTimes && u.Sibling == nil: // a setting or a middleware out of sight may decode the route
	case u.Origin == trail.FromPairs: // nothing shows that the writer escapes
	case u.Origin == trail.FromPath && u.Purpose == trail.FileName: // a cache may keep its files under encoded names
	case u.Origin == trail.BesideDecoded && u.Purpose == trail.Key: // the keys of a query are seldom free text
	case u.Sibling != nil, u.Purpose <= trail.Driver, u.Origin == trail.FromFileURI, guess.FreeText(u.Name):
		return Error
	}
	return Warning
}
