package imports

import "github.com/urllint/urllint/testdata/src/imports/url"

func LookAlike(q string) string {
	return "/x?q=" + url.Query(q) + "&r=" + url.PathEscape(q) // want `query-concat: url.Query\(q\)`
}
