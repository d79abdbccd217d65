package analyzer

import "github.com/urllint/urllint/fixes"

// rawClientCredentials reports an OAuth client that sends its credentials in a Basic header without form encoding.
// Most secrets are generated from letters and digits, so it is an error only where other code encodes them.
func rawClientCredentials(c *checker) (faults []*fault) {
	for _, login := range c.trails.RawLogins() {
		for _, value := range login.Values {
			f := c.exprFault(value, login.Expr, fixes.FormEncode, `is not form-encoded, which OAuth 2.0 asks for in a Basic header, so "a+b" arrives as "a b"`)
			if f.within(login.Expr).advise("escape it with url.QueryEscape"); login.Sibling != nil && value == login.Values[0] {
				f.see(login.Sibling, "it is encoded here").as(Error).message += " (" + c.trails.FunctionName(login.Sibling) + " encodes it)"
			}
			faults = append(faults, f)
		}
	}
	return faults
}
