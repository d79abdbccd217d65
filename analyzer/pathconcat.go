package analyzer

import (
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var pathConcat = Rule{
	ID:       "path-concat",
	Default:  true,
	Severity: Error,
	Summary:  "An unescaped path segment is likely to hold special characters.",
	Doc: "The rule needs one of these signs, while `unescaped-path` needs none:\n\n" +
		"- The value is a decoded path, a file name or standard base64.\n" +
		"- Its name, that of its struct or function, or the segment before it suggests text that people choose, such as a branch or a role.\n" +
		"- The package escapes the same value elsewhere, or the segment beside it.\n" +
		"- It is escaped only in part.\n" +
		"- It fills a route's `{placeholder}`, or is a list that is joined into `URL.Path`.\n\n" +
		"`JoinPath` does not escape its elements, so they are checked too.",
	Bad: `func Moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/next"+r.URL.Path, http.StatusFound)
}`,
	Good: `func Moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/next"+r.URL.EscapedPath(), http.StatusFound)
}`,
	value: suspectSegment,
	use:   rawCopySource,
}

func suspectSegment(c *checker, s *parts.Spot) *fault {
	content := s.Content
	if s.Part == parts.DecodedPath && s.Use.IsAssignment() && content.Is(shape.RouteValue) && !setsRawPath(s.Use) {
		return valueFault(s, fixes.None, "is decoded, so an escaped '/' in the request becomes a separator in the new path").advise("set RawPath as well")
	}
	if s.Part == parts.DecodedPath {
		return splitSegment(s)
	}
	if isPathInFileURL(s) && !content.Is(shape.Escaped|shape.PassedEscaped) && clash(s) != "" {
		return rawFileName(s)
	}
	if s.Content.Is(shape.FilePath) && !s.InTest && followsFileScheme(s) && !isEncoded(s.Content) && clash(s) != "" {
		return rawFileName(s).as(Warning) // not every reader of a file URL decodes it
	}
	if f := partlyEscapedSegment(s); f != nil {
		return f
	}
	if s.IsBaseOfFormat() && content.Is(shape.RequestPath|shape.FilePath) && !content.Is(shape.Escaped) && content.Bytes.HasAny("#?%") {
		return valueFault(s, fixes.Escape, "starts the format, so it is taken for the base and is not escaped").keepingSlashes(true).advise("mark it as a Path")
	}
	if !s.KnownURL && looksLikeRoute(s) {
		return c.unescapedInRoute(s)
	}
	if !isRawInPath(s) || describesRequest(s) {
		return nil
	}
	inSegment, bytes := s.Part == parts.Path && !s.AfterPrefix || s.StartsLink() || startsHref(s) || isPathAfterHost(s), clash(s)
	switch {
	case content.Is(shape.RequestPath) && bytes != "" && (s.Part != parts.Base || s.IsParsed()):
		return valueFault(s, fixes.Escape, "is decoded, so %s that was escaped in the request is syntax in this path", listBytes(bytes)).
			keepingSlashes(content.Is(shape.Segments) || !guess.OneSegment(s.Operand.Name))
	case (s.Part == parts.Host || s.Use.Sink == shape.PathElement || s.Part == parts.Base && s.IsParsed()) && isPathOfURL(s) && bytes != "":
		return valueFault(s, fixes.Escape, "is decoded, so %s that was escaped in its URL is syntax in this one", listBytes(bytes)).keepingSlashes(true)
	case !inSegment:
	case content.Is(shape.FilePath) && bytes != "":
		return rawFileName(s)
	case !content.Is(shape.Unconstrained) && content.Bytes.Has('/') && content.Bytes.Has('+') && content.Source != "":
		return valueFault(s, fixes.Escape, "can hold '/', which splits the path segment")
	case bytes != "":
		return c.unescapedSegment(s)
	}
	return nil
}

// startsHref reports whether a value is the start of what is stored in a field such as Href.
func startsHref(s *parts.Spot) bool {
	return s.Part == parts.Base && !s.Started() && s.IsParsed() && guess.LinkField(s.Use.Key)
}

// describesRequest reports whether a decoded path stands in text such as "GET https://host/path", which links to nothing.
func describesRequest(s *parts.Spot) bool {
	return s.Content.Is(shape.Decoded) && s.IsEmbedded() && s.Use.Shape.Profile().Literal.Within(plainWords)
}

// plainWords lacks the bytes with which a header, JSON, HTML or Markdown marks a link.
var plainWords = shape.Alphanumeric.With(" :/.-_")

// isPathOfURL reports whether a value is the decoded path of one URL, on its way into another.
// A base path is plain as a rule. A string that has no name and is not parsed may be mere text.
func isPathOfURL(s *parts.Spot) bool {
	return s.Content.IsDecodedPath() && guess.Path(s.Operand.Name) && !guess.ServiceRoot(s.Operand.Name) &&
		(s.IsParsed() || s.Use.Key != "")
}

// isPathInFileURL reports whether a file name follows a scheme such as "file:" in a URL that is parsed, or follows
// "file://" in a string that is named as a URL.
func isPathInFileURL(s *parts.Spot) bool {
	if s.Content.Is(shape.FilePath) && inParsedFileURL(s) {
		return true
	}
	isFile := s.Content.Is(shape.FilePath) || s.Content.Is(shape.Unconstrained) && guess.Folder(s.Operand.Name)
	return isFile && (s.Part == parts.Path && s.InFileURI() || followsFileScheme(s) && (s.IsParsed() || guess.Reference(s.Use.Key)))
}

// followsFileScheme reports whether a value is the path in a string such as "file://" + name.
func followsFileScheme(s *parts.Spot) bool {
	return s.Scheme.UndecodedPath && !s.Patched && !s.IsEmbedded() && strings.HasSuffix(strings.TrimRight(s.TextBefore(), "/"), "file:")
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
	inPath := s.Part == parts.Path || s.Part == parts.Base || s.Part == parts.Host && s.Started()
	return inPath && s.KnownURL && !s.Scheme.UndecodedPath && !s.Patched && !isEncoded(s.Content) && !isSpelledOut(s)
}

func isEncoded(c shape.Content) bool {
	return c.Is(shape.Escaped|shape.PlusForSpace|shape.PassedEscaped, shape.WholeURL|shape.WholeQuery, shape.PresumedFit)
}

// isSpelledOut reports whether a value goes into a field of url.URL so as not to be escaped: any into Opaque, a path into RawPath.
func isSpelledOut(s *parts.Spot) bool {
	return s.Use.Field == shape.OpaqueField || s.Use.Field == shape.RawPathField && s.Content.IsDecodedPath()
}
