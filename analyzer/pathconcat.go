package analyzer

import (
	"go/ast"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/names"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var pathConcat = Rule{
	ID:       "path-concat",
	Default:  true,
	Severity: Error,
	Summary:  "An unescaped path segment with evidence against it.",
	Doc: "The evidence is that the value is a decoded request path, a file name or standard base64, or that sibling " +
		"methods escape the parameter. The elements of `JoinPath` count, since it takes them as escaped. " +
		"`unescaped-path` reports every other string.",
	Bad: `func Moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/next"+r.URL.Path, http.StatusFound)
}`,
	Good: `func Moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/next"+r.URL.EscapedPath(), http.StatusFound)
}`,
	NoFix: "a route's wildcard that is assigned to `URL.Path`, where only the request's own `RawPath` knows which slashes " +
		"were escaped; a string that is also used outside a URL.",
	value: suspectSegment,
}

func suspectSegment(c *checker, s *parts.Spot) *fault {
	content := s.Content
	if _, assigned := s.Use.Node.(*ast.AssignStmt); s.Part == parts.DecodedPath && assigned && content.Is(shape.RouteValue) && !setsRawPath(s.Use) {
		return valueFault(s, fixes.None, "is decoded, so an escaped '/' in the request becomes a separator in the new path").advise("set RawPath as well")
	}
	if s.Part == parts.Host && s.Is(parts.RawPath) && s.Is(parts.Sealed) && content.Is(shape.FilePath) && !content.Is(shape.Escaped) && clash(s) != "" {
		return valueFault(s, fixes.Escape, "is a file name and is not escaped, so %s in it changes the path", listBytes(clash(s))).keepingSlashes(true)
	}
	if !isRawInPath(s) {
		return nil
	}
	inSegment, bytes := s.Part == parts.Path && !s.Is(parts.AtBase) || s.StartsLink(), listBytes(clash(s))
	switch {
	case content.Is(shape.RequestPath) && bytes != "" && (s.Part != parts.Base || s.Is(parts.Sealed)):
		return valueFault(s, fixes.Escape, "is decoded, so %s that was escaped in the request is syntax in this path", bytes).keepingSlashes(true)
	case s.Part == parts.Host && content.Is(shape.Decoded) && content.Is(shape.Segments) && bytes != "":
		return valueFault(s, fixes.Escape, "is decoded, so %s that was escaped in its URL is syntax in this one", bytes).keepingSlashes(true)
	case !inSegment:
	case content.Is(shape.FilePath) && bytes != "":
		return valueFault(s, fixes.Escape, "is a file name and is not escaped, so %s in it changes the path", bytes).keepingSlashes(true)
	case !content.Is(shape.Unknown) && content.Bytes.Has('/') && content.Bytes.Has('+') && content.Source != "":
		return valueFault(s, fixes.Escape, "can hold '/', which splits the path segment")
	case bytes != "":
		if escaped := c.escapedBySiblings(s); escaped != nil {
			return valueFault(s, fixes.Escape, "is not escaped here but is in %s, so %s in it changes the path", escaped.in, bytes).
				keepingSlashes(escaped.slashes || names.Nested.Ends(s.Operand.Name))
		}
	}
	return nil
}

// isRawInPath reports whether a value stands in the path of a URL with nothing to escape it.
func isRawInPath(s *parts.Spot) bool {
	const encoded = shape.Escaped | shape.PlusForSpace | shape.PassedEscaped | shape.Trusted | shape.WholeURL | shape.WholeQuery
	inPath := s.Part == parts.Path || s.Part == parts.Base || s.Part == parts.Host && s.Is(parts.Started)
	return inPath && s.Is(parts.Sure) && !s.Is(parts.RawPath|parts.Patched) && !s.Content.Is(encoded)
}

// A sibling is a parameter name among the methods of one type.
type sibling struct{ receiver, name string }

type siblingUse struct {
	in           string // the first method that escapes it
	slashes      bool   // that keeps its slashes
	escaped, raw map[*shape.Func]bool
}

// maxRawPerEscaped keeps one cautious method from casting doubt on every id in a large client.
const maxRawPerEscaped = 8

// escapedBySiblings returns how other methods escape a parameter, if a good share of those that have it do.
func (c *checker) escapedBySiblings(s *parts.Spot) *siblingUse {
	if c.siblings == nil {
		c.siblings = map[sibling]*siblingUse{}
		for _, s := range c.Spots {
			c.countSibling(s)
		}
	}
	key, fn := siblingOf(s.Value, s.Use)
	if use := c.siblings[key]; fn == s.Operand.Site.Func && use != nil && !use.escaped[fn] && len(use.escaped) > 0 && maxRawPerEscaped*len(use.escaped) >= len(use.raw) {
		return use
	}
	return nil
}

func (c *checker) countSibling(s *parts.Spot) {
	value, escaper := s.Value, s.Value.Escaper()
	if escaper != nil {
		value = escaper.Parts[0]
	}
	key, fn := siblingOf(value, s.Use)
	if fn == nil || s.Part != parts.Path || !s.Is(parts.Sure) || escaper != nil && escaper.Transform.Source == "" {
		return
	}
	use := c.siblings[key]
	if use == nil {
		use = &siblingUse{escaped: map[*shape.Func]bool{}, raw: map[*shape.Func]bool{}}
		c.siblings[key] = use
	}
	if escaper == nil {
		use.raw[fn] = true
	} else if use.escaped[fn] = true; use.in == "" {
		use.in, use.slashes = fn.Name, escaper.Transform.Keeps.Has('/')
	}
}

// siblingOf returns the method whose own parameter a value is, or nil.
func siblingOf(value *shape.Shape, use *shape.Use) (sibling, *shape.Func) {
	param := value.Bare()
	if param.Kind != shape.KindParam || param.Cell.Owner != use.Func || use.Func.Test || use.Func.Receiver == "" {
		return sibling{}, nil
	}
	return sibling{use.Func.Receiver, param.Cell.Var.Name()}, use.Func
}
