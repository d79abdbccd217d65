package unusedignore

import "net/url"

func Unused(q string) []string {
	//urllint:ignore query-concat q is a number // want "unused-ignore: there is no query-concat finding here"
	a := "https://example.com/?q=" + url.QueryEscape(q)
	b := "https://example.com/?q=1" //urllint:ignore query-concat,literal-plus why // want "no query-concat or literal-plus finding"
	return []string{a, b}
}

func Kept(q string) []string {
	return []string{
		"https://example.com/?q=" + q, //urllint:ignore query-concat,literal-plus one of them is needed
		"https://example.com/",        //urllint:ignore query-concat,unescaped-path one of them is off
		"https://example.com/",        //urllint:ignore query-concat,unused-ignore another build needs it
		"https://example.com/",        //nolint:urllint
	}
}
