package analyzer

import (
	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

var afterFragment = Rule{
	ID:       "after-fragment",
	Default:  true,
	Severity: Error,
	Summary:  "A query or a path comes after `#`, where no server sees it.",
	Doc: "The rule also reports a second `#`, and code that chooses between `?` and `&` but never looks for `#`. A browser's " +
		"route such as `#/report?tab=1` is reported only if the URL is then requested or its query is read. " +
		"`url.ParseRequestURI` splits off no fragment, so it is reported for a return address, or if the fragment is read.",
	Bad: `func Section(q string) string {
	return "https://example.com/page#section" + "?q=" + url.QueryEscape(q)
}`,
	Good: `func Section(q string) string {
	return encodingrules.New("https://example.com/page#section").Add("q", q).String()
}`,
	value: choiceIgnoresFragment,
	text:  appendedToFragment,
	whole: unsplitFragments,
}

const parseAdvice = "parse the URL and add to its query"

func appendedToFragment(_ *checker, r *parts.Run) *fault {
	if r.Part != parts.Fragment || r.Delimiter == 0 {
		return nil
	}
	routed := r.Hash == parts.ClientRoute || !r.Started()
	appended := r.From == 0 || r.Use.Shape.Profile().Dynamic || r.IsRequested()
	added := addition(r)
	switch {
	case !appended:
	case r.Delimiter == '?' && (!routed || r.IsRequested()), r.Delimiter == '&' && !routed:
		return textFault(r, fixes.Move, "%s comes after '#', so it is part of the fragment and not of the query", quoted(added)).advise(parseAdvice)
	case routed || !r.KnownURL:
	case r.Delimiter == '/' && r.Written != parts.SomeValue:
		return textFault(r, fixes.Move, "%s comes after '#', so it is part of the fragment and not of the path", quoted(added)).advise("add it before the fragment")
	case r.Delimiter == '#' && (r.To < len(r.Shape.Text) || r.BeforeHole()) && (r.From == 0 || r.Scheme.Present):
		return textFault(r, fixes.Move, "%s is a second '#', so it only extends the first fragment", quoted(added)).advise("replace the fragment")
	}
	return nil
}

func choiceIgnoresFragment(c *checker, s *parts.Spot) *fault {
	if !c.IsChosenFor(s) || s.Func().Mentions&shape.MentionsFragment != 0 {
		return nil
	}
	// In a decoded path, and in the name of a file or a database, '#' is no fragment.
	if s.InTest || s.Content.IsDecodedPath() || s.Dialect == parts.MySQLDSN || guess.Folder(s.Operand.Name) {
		return nil
	}
	// Plumbing that adds a ready query to a client's own endpoint meets no fragment.
	if !s.Content.Is(shape.SetByImporters) && (!s.GetsPair() || s.Content.Is(shape.WholeURL)) {
		return nil
	}
	return valueFault(s, fixes.Move, "is checked for '?' but not for '#': if it has a fragment, the parameter lands in that").advise(parseAdvice)
}
