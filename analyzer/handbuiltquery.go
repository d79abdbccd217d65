package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/parts"
)

var handBuiltQuery = Rule{
	ID:       "hand-built-query",
	Severity: Warning,
	Summary:  "A query is concatenated, even if correctly.",
	Doc:      "Turn this rule on if your team wants every query built with `encodingrules`.",
	Bad: `func Search(q string) string {
	return "https://example.com/search?q=" + url.QueryEscape(q)
}`,
	Good: `func Search(q string) string {
	return encodingrules.New("https://example.com/search").Add("q", q).String()
}`,
	value: builtByHand,
}

func builtByHand(_ *checker, s *parts.Spot) *fault {
	if s.Part != parts.Key && s.Part != parts.Value || !s.KnownURL || !s.ByHand() {
		return nil
	}
	return valueFault(s, fixes.Rebuild, "is put into %s by hand", s.State).as(Warning).advise("use encodingrules")
}
