package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var queryConcat = Rule{
	ID:       "query-concat",
	Default:  true,
	Severity: Error,
	Summary:  "A value goes into a query or a form body unescaped.",
	Doc: "A `&` in the value starts another parameter, `#` cuts the URL short, `+` becomes a space and `%` starts an escape. " +
		"Numbers, hex, URL-safe base64, UUIDs, enum constants and validated strings are safe. A whole query, as in `base + " +
		"\"?\" + query`, is not reported.",
	Bad: `func Search(base, q string) string {
	return base + "/search?q=" + q
}`,
	Good: `func Search(base, q string) string {
	return base + encodingrules.New("/search").Add("q", q).String()
}`,
	value: unescapedInQuery,
	use:   rawPairsInFragment,
}

func unescapedInQuery(_ *checker, s *parts.Spot) *fault {
	bytes := clash(s)
	if !s.InQuery() || bytes == "" || mayAddPairs(s) || madeForTest(s) || isLabelInTest(s) {
		return nil
	}
	switch c := s.Content; {
	case c.Is(shape.WholeQuery) && !c.Is(shape.Unconstrained):
		return valueFault(s, fixes.Escape, "is a whole query, whose pairs break out of %s", s.State).as(Warning)
	case c.Is(shape.Escaped|shape.PlusForSpace) && !c.Is(shape.WholeURL|shape.PathOnly) && s.Value.Escaper() != nil:
		return valueFault(s, fixes.Reescape, "is escaped only in part, so %s in it changes %s", listBytes(bytes), s.State)
	case c.Is(shape.Unconstrained):
		return valueFault(s, fixes.Escape, "is not escaped, so %s in it changes %s", listBytes(bytes), s.State)
	}
	return valueFault(s, fixes.Escape, "can hold %s, which is not escaped and changes %s", listBytes(bytes), s.State)
}

// madeForTest reports whether a value is an id or a token that a test has had the program make.
func madeForTest(s *parts.Spot) bool {
	return s.InTest && s.Content.Is(shape.Unconstrained) && guess.Generated(s.Operand.Name)
}

// isLabelInTest reports whether a test puts a value with no sign of a special byte into text such as "key?ns=" + ns,
// which has no scheme and no path, and is not seen to be parsed.
func isLabelInTest(s *parts.Spot) bool {
	return s.InTest && !s.IsParsed() && !s.Scheme.Present && !s.HasSlash() &&
		s.Content.Is(shape.Unconstrained) && s.Content.IsPlain(shape.Unconstrained|shape.SetByImporters)
}

// mayAddPairs reports whether a value that follows another is there to add "&key=value" to the query.
func mayAddPairs(s *parts.Spot) bool {
	return s.Part == parts.Value && s.Started() &&
		(s.Content.Is(shape.WholeQuery) || s.Content.Is(shape.Unconstrained) && (s.Ending != parts.OpenEnded || guess.MorePairs(s.Operand.Name)))
}
