package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var sensitiveQuery = Rule{
	ID:       "sensitive-query",
	Severity: Warning,
	Summary:  "A query holds a password, a token or personal data.",
	Doc: "Queries end up in access logs, `Referer` headers and error messages. The rule goes by the names of the key and the " +
		"value, and accepts form bodies and paging tokens.",
	Bad: `func Live(apiKey string) (*http.Response, error) {
	return http.Get("https://example.com/live?api_key=" + url.QueryEscape(apiKey))
}`,
	Good: `func Live(apiKey string) (*http.Response, error) {
	return http.PostForm("https://example.com/live", url.Values{"api_key": {apiKey}})
}`,
	value: secretInQuery,
	use:   secretAdded,
}

func secretInQuery(_ *checker, s *parts.Spot) *fault {
	if !s.KnownURL || s.InForm() || s.InFragment() || s.Dialect == parts.MySQLDSN || s.Scheme.LiteralPlus {
		return nil
	}
	key := s.Key
	if s.Part == parts.WholeQuery {
		s.Value.Visit(map[*shape.Shape]bool{}, func(entry *shape.Shape) bool {
			if entry.Operand != nil && guess.Sensitive(entry.Operand.Key) {
				key = entry.Operand.Key
			}
			return key == ""
		})
	}
	if s.InQuery() && guess.Sensitive(key) && s.Value.Profile().Dynamic {
		return exposed(s, key)
	}
	return nil
}

// secretAdded looks at the values that are given to a builder.
func secretAdded(_ *checker, u *shape.Use) *fault {
	if u.Sink == shape.Value && u.InQuery && guess.Sensitive(u.Key) {
		if s := parts.WholeSpot(u); s != nil {
			return exposed(s, u.Key)
		}
	}
	return nil
}

func exposed(s *parts.Spot, key string) *fault {
	return valueFault(s, fixes.None, "puts %s into the query, from where it reaches logs and the Referer header", quoted(key)).as(Warning).
		advise("send it in a header or the body")
}
