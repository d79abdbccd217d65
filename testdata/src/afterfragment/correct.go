package afterfragment

import (
	"net/url"
	"strings"
)

func InOrder(q, route, state string) []string {
	return []string{
		"https://example.com/page?q=" + url.QueryEscape(q) + "#section",
		"https://app.example/#/report?tab=" + url.QueryEscape(q),
		"https://app.example/#!report" + "?tab=1",
		"https://app.example/#" + route + "?tab=1",
		"https://app.example/cb#state=" + url.QueryEscape(state) + "&type=bearer",
		"https://chat.example/#/#room:example.com",
		"owner/repo#12" + "/" + q,
	}
}

func LooksForFragment(link string) string {
	link, fragment, found := strings.Cut(link, "#")
	sep := "?"
	if strings.Contains(link, "?") {
		sep = "&"
	}
	if link += sep + "a=1"; found {
		link += "#" + fragment
	}
	return link
}

func Database(dsn string) string {
	if strings.Contains(dsn, "?") {
		return dsn + "&_fk=1"
	}
	return dsn + "?_fk=1"
}

// A marker for highlighting has two '#' of its own, and adds nothing to a fragment.
func Marked(baseURL, word string) string { return baseURL + "pXR3#*(@)!*#()@!APP" + word }
