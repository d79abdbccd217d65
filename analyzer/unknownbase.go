package analyzer

import (
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var unknownBase = Rule{
	ID:       "unknown-base",
	Severity: Warning,
	Summary:  "A URL from outside is changed as if its parts were known.",
	Doc: "A configured URL may have its own path, query or fragment. Appending `?` or `#`, overwriting a part or resolving an " +
		"absolute path against it breaks or drops them. The default rules report this only where a query is likely.",
	Bad: `func Page(pageURL, code string) string {
	return pageURL + "?code=" + url.QueryEscape(code)
}`,
	Good: `func Page(pageURL, code string) string {
	return encodingrules.New(pageURL).Add("code", code).String()
}`,
	value: appendedToUnknown,
	use:   overwrittenUnknown,
}

// extendsUnknownBase reports whether a value starts a URL, and the code takes no care of what it may hold.
func (c *checker) extendsUnknownBase(s *parts.Spot) bool {
	if s.Part != parts.Base || s.Started() || s.IsEmbedded() || !s.Content.Is(shape.Unconstrained) || s.Content.Is(shape.PresumedFit) || s.Operand.Role == shape.Remote {
		return false
	}
	return (s.KnownURL || guess.URL(s.Operand.Name)) && s.Func().Mentions&shape.MentionsProbe == 0 && !c.ChoosesSeparator(s)
}

// endsUnknown reports whether the URL whose query or path is overwritten can end in text of unknown content.
func (c *checker) endsUnknown(s *parts.Spot) bool {
	return s.Content.Is(shape.Unconstrained) && slices.ContainsFunc(c.Ends(s.Use), func(end parts.State) bool { return end.AfterPrefix })
}

func appendedToUnknown(c *checker, s *parts.Spot) *fault {
	if !c.extendsUnknownBase(s) {
		return nil
	}
	switch {
	case s.Next.Question:
		return valueFault(s, fixes.Move, "may have a query or a fragment already, which the appended '?' then extends").advise(parseAdvice)
	case s.Next.First == '#' && s.KnownURL:
		return valueFault(s, fixes.Move, "may have a fragment already, which the appended '#' then extends").advise("parse the URL and set its fragment")
	}
	return nil
}

func overwrittenUnknown(c *checker, u *shape.Use) *fault {
	if u.Sink != shape.QuerySet && u.Sink != shape.PathSet && u.Sink != shape.Reference {
		return nil
	}
	s := parts.WholeSpot(u)
	if s == nil {
		return nil
	}
	unknown := c.endsUnknown(s)
	switch text, _ := s.Value.Constant(); {
	case u.Sink == shape.QuerySet && unknown:
		return useFault(s, fixes.KeepQuery, "%s", overwriting(u, "query that the URL may have")).advise("add to that query")
	case u.Sink == shape.PathSet && unknown:
		return useFault(s, fixes.None, "%s", overwriting(u, "path that the URL may have")).advise("use JoinPath")
	case u.Sink == shape.Reference && strings.HasPrefix(text, "/") && !strings.HasPrefix(text, "//") && !u.Func.Test:
		return useFault(s, fixes.None, "starts with '/', so resolving it drops the path that the base URL may have").as(Warning).advise("make it relative")
	}
	return nil
}
