package analyzer

import (
	"go/ast"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var pathConcat = Rule{
	ID:       "path-concat",
	Default:  true,
	Severity: Error,
	Summary:  "An unescaped path segment with evidence against it.",
	Doc: "The evidence is that the value is the decoded path of a request or of another URL, a file name or standard base64, or that sibling " +
		"methods escape the parameter. The elements of `JoinPath` count, since it takes them as escaped. " +
		"`unescaped-path` reports every other string.",
	Bad: `func Moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/next"+r.URL.Path, http.StatusFound)
}`,
	Good: `func Moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/next"+r.URL.EscapedPath(), http.StatusFound)
}`,
	NoFix: "a route's wildcard that is assigned to `URL.Path`, where only the request's own `RawPath` knows which slashes " +
		"were escaped; a string that is also used outside a URL; a file name at the end of a URL whose query is then read.",
	value: suspectSegment,
}

func suspectSegment(c *checker, s *parts.Spot) *fault {
	content := s.Content
	if _, assigned := s.Use.Node.(*ast.AssignStmt); s.Part == parts.DecodedPath && assigned && content.Is(shape.RouteValue) && !setsRawPath(s.Use) {
		return valueFault(s, fixes.None, "is decoded, so an escaped '/' in the request becomes a separator in the new path").advise("set RawPath as well")
	}
	if inParsedFileURL(s) && content.Is(shape.FilePath) && !content.Is(shape.Escaped) && clash(s) != "" {
		return rawFileName(s)
	}
	if s.IsBaseOfFormat() && content.Is(shape.RequestPath|shape.FilePath) && !content.Is(shape.Escaped) && content.Bytes.HasAny("#?%") {
		return valueFault(s, fixes.Escape, "starts the format, so it is taken for the base and is not escaped").keepingSlashes(true).advise("mark it as a Path")
	}
	if !isRawInPath(s) || describesRequest(s) {
		return nil
	}
	inSegment, bytes := s.Part == parts.Path && !s.AfterPrefix || s.StartsLink(), clash(s)
	switch {
	case content.Is(shape.RequestPath) && bytes != "" && (s.Part != parts.Base || s.IsParsed()):
		return valueFault(s, fixes.Escape, "is decoded, so %s that was escaped in the request is syntax in this path", listBytes(bytes)).
			keepingSlashes(content.Is(shape.Segments) || !guess.OneSegment(s.Operand.Name))
	case (s.Part == parts.Host || s.Use.Sink == shape.PathElement) && isPathOfURL(s) && bytes != "":
		return valueFault(s, fixes.Escape, "is decoded, so %s that was escaped in its URL is syntax in this one", listBytes(bytes)).keepingSlashes(true)
	case !inSegment:
	case content.Is(shape.FilePath) && bytes != "":
		return rawFileName(s)
	case !content.Is(shape.Unconstrained) && content.Bytes.Has('/') && content.Bytes.Has('+') && content.Source != "":
		return valueFault(s, fixes.Escape, "can hold '/', which splits the path segment")
	case bytes != "":
		if escaped := c.escapedBySiblings(s); escaped != nil {
			return valueFault(s, fixes.Escape, "is not escaped here but is in %s, so %s in it changes the path", escaped.in, listBytes(bytes)).
				keepingSlashes(escaped.slashes || guess.ManySegments(s.Operand.Name))
		}
	}
	return nil
}

// describesRequest reports whether a decoded path stands in text such as "GET https://host/path", which links to nothing.
func describesRequest(s *parts.Spot) bool {
	return s.Content.Is(shape.Decoded) && s.IsEmbedded() && s.Use.Shape.Profile().Literal.Within(plainWords)
}

// plainWords lacks the bytes with which a header, JSON, HTML or Markdown marks a link.
var plainWords = shape.Alphanumeric.With(" :/.-_")

// isPathOfURL reports whether a value is the decoded path of one URL, on its way into another. A string that has no name and is not parsed may be mere text.
func isPathOfURL(s *parts.Spot) bool {
	return s.Content.IsDecodedPath() && guess.WholePath(s.Operand.Name) &&
		(s.IsParsed() || s.Use.Key != "")
}

// inParsedFileURL reports whether a value follows a scheme such as "file:", and the destination or a query shows that the URL is parsed.
func inParsedFileURL(s *parts.Spot) bool {
	return s.Part == parts.Host && s.Scheme.UndecodedPath && s.IsParsed() || s.Part == parts.Path && s.InFileURI()
}

func rawFileName(s *parts.Spot) *fault {
	if s.InTest {
		return nil // a test names its own files
	}
	return valueFault(s, fixes.Escape, "is a file name and is not escaped, so %s in it changes the path", listBytes(clash(s))).keepingSlashes(true)
}

// isRawInPath reports whether a value stands in the path of a URL with nothing to escape it.
func isRawInPath(s *parts.Spot) bool {
	encoded := s.Content.Is(shape.Escaped|shape.PlusForSpace|shape.PassedEscaped, shape.WholeURL|shape.WholeQuery, shape.PresumedFit)
	inPath := s.Part == parts.Path || s.Part == parts.Base || s.Part == parts.Host && s.Started()
	return inPath && s.KnownURL && !s.Scheme.UndecodedPath && !s.Patched && !encoded && !isSpelledOut(s)
}

// isSpelledOut reports whether a value goes into a field of url.URL so as not to be escaped: any into Opaque, a path into RawPath.
func isSpelledOut(s *parts.Spot) bool {
	return s.Use.Field == shape.OpaqueField || s.Use.Field == shape.RawPathField && s.Content.IsDecodedPath()
}
