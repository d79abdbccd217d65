package analyzer

import (
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var literalPlus = Rule{
	ID:       "literal-plus",
	Default:  true,
	Severity: Error,
	Summary:  "A `+` in a query will be read as a space.",
	Doc: "The rule reports a `+` that cannot mean a space, as in phone numbers, e-mail addresses, time zones, exponents, `c++` " +
		"and standard base64. It accepts `q=red+shoes`.",
	Bad: `func Changes(since time.Time) string {
	return "https://example.com/changes?since=" + since.Format(time.RFC3339)
}`,
	Good: `func Changes(since time.Time) string {
	return encodingrules.New("https://example.com/changes").Add("since", since.Format(time.RFC3339)).String()
}`,
	value: plusInValue,
	text:  plusInText,
}

func plusInValue(_ *checker, s *parts.Spot) *fault {
	c := s.Content
	if !s.InQuery() || !strings.Contains(clash(s), "+") || c.Is(shape.Escaped|shape.PlusForSpace, shape.WholeURL|shape.WholeQuery) || mayAddPairs(s) {
		return nil
	}
	if name := s.Operand.Name; c.Bytes.Has('&') && (!guess.HasPlus(name) && !guess.HasPlus(s.Key) || guess.Generated(name)) {
		return nil
	}
	return valueFault(s, fixes.Escape, "can hold '+', which %s reads as a space in %s", reader(s.State), s.State)
}

func reader(s parts.State) string {
	if s.InFragment() {
		return "the page"
	}
	return "the server"
}

func plusInText(c *checker, r *parts.Run) *fault {
	text := r.Text()
	if r.Part != parts.Value || r.Delimiter != 0 || r.Scheme.LiteralPlus || r.Patched || !strings.Contains(text, "+") {
		return nil
	}
	// A hole before or after the text stands in as what would make the '+' data.
	before := []string{""}
	if r.Started() {
		before = []string{"00:00", "x"}
	}
	after := ""
	if text == "+" && r.BeforeHole() && !c.JoinsValues(r) {
		after = "0"
	}
	for _, prefix := range before {
		if pluses := shape.LiteralPluses(prefix + text + after); pluses != nil && (prefix == "" || after == "") {
			for i := range pluses {
				pluses[i] -= len(prefix)
			}
			return textFault(r, fixes.Encode, "%s reads the '+' of %s as a space in %s", reader(r.State), quoted(text), r.State).at(pluses).advise("write %2B")
		}
	}
	return nil
}
