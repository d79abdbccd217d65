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
	Summary:  "An unescaped value in a query key or value, or in a form body.",
	Doc: "A `&` in the value starts another parameter, `#` cuts the URL short, `+` becomes a space and `%` is read as an" +
		" escape. Numbers, hex, URL-safe base64, UUIDs, enum constants and validated strings are safe because of their " +
		"bytes. An operand that is a whole query, as in `base + \"?\" + query`, is left alone, and so is an id or a token in a test. " +
		"Pairs that are put together for `URL.Fragment` count too.",
	Bad: `func Search(base, q string) string {
	return base + "/search?q=" + q
}`,
	Good: `func Search(base, q string) string {
	return base + encodingrules.New("/search").Add("q", q).String()
}`,
	NoFix: "pairs in `URL.Fragment`; a value that is sometimes escaped already, or sometimes brings `&key=` of its own; a value in a constant " +
		"declaration, or in a variable that becomes a printf format; one that a function of another package puts into " +
		"the query; a string that is only kept as an id, a name or a source; pairs that are also signed; an encoder that appends to the URL; elements joined by a separator that is not constant; a verb such as `%4d` in a shared format that is not constant.",
	value: unescapedInQuery,
	use:   rawPairsInFragment,
}

func unescapedInQuery(_ *checker, s *parts.Spot) *fault {
	bytes := clash(s)
	if !s.InQuery() || bytes == "" || mayAddPairs(s) || madeForTest(s) {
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

// mayAddPairs reports whether a value that follows another is there to add "&key=value" to the query.
func mayAddPairs(s *parts.Spot) bool {
	return s.Part == parts.Value && s.Started() &&
		(s.Content.Is(shape.WholeQuery) || s.Content.Is(shape.Unconstrained) && (s.Ending != parts.OpenEnded || guess.MorePairs(s.Operand.Name)))
}
