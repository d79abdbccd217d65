package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var unescapedPath = Rule{
	ID:       "unescaped-path",
	Severity: Warning,
	Summary:  "A string of unknown content goes into a path unescaped.",
	Doc:      "Most such strings are harmless ids, so the rule is off. `path-concat` reports the likely bugs.",
	Bad: `func User(name string) string {
	return "https://example.com/users/" + name
}`,
	Good: `func User(name string) string {
	return encodingrules.New("https://example.com/users/").Segment(name).String()
}`,
	value: unknownSegment,
}

func unknownSegment(_ *checker, s *parts.Spot) *fault {
	name := s.Operand.Name
	if !s.Content.Is(shape.Unconstrained) || !s.HasSlash() || s.AfterPrefix {
		return nil
	}
	if s.Part == parts.DecodedPath && guess.OneSegment(name) && !s.Content.Is(shape.PresumedFit) && !setsRawPath(s.Use) {
		return valueFault(s, fixes.None, "goes into a decoded path, so a '/' in it splits the segment").advise("escape it, and parse the URL")
	}
	// A route is a stretch of the URL, which may be encoded and have a query of its own.
	rest := guess.Route(name) || guess.Path(name) && s.Depth != parts.InCollection
	if bytes := clash(s); s.Part == parts.Path && isRawInPath(s) && bytes != "" && !rest {
		several := !guess.OneSegment(name) && (s.Next.First != '/' || !guess.PlainName(name))
		return valueFault(s, fixes.Escape, "is not escaped, so %s in it changes the path", listBytes(bytes)).keepingSlashes(several)
	}
	return nil
}
