package analyzer

import "github.com/urllint/urllint/fixes"

// This file holds the faults of a whole URL that goes to a function which is made for something else.

// referencesInPaths reports a URL reference that is joined into a decoded path, and not resolved.
func referencesInPaths(c *checker) (faults []*fault) {
	for _, m := range c.trails.ReferencesInPaths() {
		f := c.exprFault(m.Expr, m.Call, fixes.None, `is given a URL reference as text, so "a?b" is sent as "a%%3Fb"`)
		faults = append(faults, f.see(m.At, "it is parsed as a URL here").advise("use URL.ResolveReference"))
	}
	return faults
}

// unsplitFragments reports url.ParseRequestURI on a URL that can have a fragment.
func unsplitFragments(c *checker) (faults []*fault) {
	for _, m := range c.trails.UnsplitFragments() {
		harm := `"/a#b" becomes "/a%23b"`
		if m.Certain {
			harm = "its Fragment is always empty"
		}
		f := c.exprFault(m.Expr, m.Call, fixes.ParseWhole, "goes to url.ParseRequestURI, which splits off no fragment, so %s", harm)
		faults = append(faults, f.see(m.At, "the URL is used here").advise("use url.Parse"))
	}
	return faults
}

// htmlEscapedURLs reports a URL that is escaped for a page, and goes to none.
func htmlEscapedURLs(c *checker) (faults []*fault) {
	for _, m := range c.trails.HTMLEscapedURLs() {
		f := c.exprFault(m.Expr, m.Call, fixes.None, `escapes a URL for HTML, so "?a=1&b=2" becomes "?a=1&amp;b=2"`)
		if m.Certain {
			f.as(Error)
		}
		faults = append(faults, f.see(m.At, "here it is taken for a URL").advise("escape it only where a page is written"))
	}
	return faults
}
