package analyzer

import (
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var handBuiltQuery = Rule{
	ID:       "hand-built-query",
	Severity: Warning,
	Summary:  "Every concatenated query, correct ones too.",
	Doc:      "For teams that want the builder everywhere. A value that `encodingrules` escapes is not reported.",
	Bad: `func Search(q string) string {
	return "https://example.com/search?q=" + url.QueryEscape(q)
}`,
	Good: `func Search(q string) string {
	return encodingrules.New("https://example.com/search").Add("q", q).String()
}`,
	NoFix: "a query that no chain writes byte for byte, such as one that is spread over statements; any finding with " +
		"`-style=stdlib`.",
	value: builtByHand,
}

func builtByHand(_ *checker, s *parts.Spot) *fault {
	if s.Part != parts.Key && s.Part != parts.Value || !s.Is(parts.Sure) || s.Operand.Role != shape.Piece || strings.HasSuffix(s.Content.Source, ".Escape") {
		return nil
	}
	return valueFault(s, fixes.Rebuild, "is put into %s by hand", s.State).as(Warning).advise("use encodingrules")
}
