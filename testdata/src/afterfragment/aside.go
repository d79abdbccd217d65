package afterfragment

import (
	"fmt"
	"net/url"
	"strings"
)

func MorePairsLater(link, back string, tags []string) string {
	if strings.Contains(link, "?") {
		link += "&"
	} else {
		link += "?" // want "after-fragment"
	}
	link += "back=" + url.QueryEscape(back)
	for _, tag := range tags {
		link += "&tag=" + url.QueryEscape(tag)
	}
	return link
}

func BranchesDiffer(link string) string {
	if strings.Contains(link, "?") {
		return link + "&merged=1" // want "after-fragment"
	}
	return link + "?first=1" // want "after-fragment"
}

func InInnerScope(link string, wanted bool) string {
	if wanted {
		if strings.Contains(link, "?") {
			link += "&merged=1" // want "after-fragment"
		} else {
			link += "?first=1" // want "after-fragment"
		}
	}
	return link
}

const paged = "%s?page=%d" // want "after-fragment"

func NamedFormat(page int) string {
	start := "https://example.com/list?a=1#top"
	return fmt.Sprintf(paged, start, page)
}

func LeavesEarly(link string, done func() bool) (next string) {
	next = link
	if strings.Contains(next, "?") {
		next += "&"
	} else {
		next += "?" // want "after-fragment: .*no fix"
	}
	if done() {
		return
	}
	next += "a=1"
	return
}
