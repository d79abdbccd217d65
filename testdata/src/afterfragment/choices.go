package afterfragment

import (
	"fmt"
	"net/url"
	"strings"
)

// The expectations stand before the choices, since a fix leaves one with a comment in place.

func SeparatorThenPair(link, back string) string {
	// want +4 "after-fragment"
	if strings.Contains(link, "?") {
		link += "&"
	} else {
		link += "?"
	}
	link += "back=" + url.QueryEscape(back)
	return link
}

func SeparatorThenResult(link string, page int) string {
	// want +2 "after-fragment"
	if !strings.ContainsRune(link, '?') {
		link += "?"
	} else {
		link += "&"
	}
	return link + fmt.Sprintf("page=%d", page)
}

func SeparatorThenRawValue(link string, next func() string) string {
	// want +4 "after-fragment"
	if strings.Contains(link, "?") {
		link += "&"
	} else {
		link += "?"
	}
	link += "cursor=" + next() // want "query-concat"
	return link
}

type Login struct{ PageURL string }

func (l Login) PairInEachReturn(back string) (string, error) {
	// want +2 "query-concat: back .*also at fault"
	if strings.Index(l.PageURL, "?") >= 0 {
		return l.PageURL + "&back=" + back, nil
	}
	return l.PageURL + "?back=" + back, nil // want "query-concat: back .*also at fault"
}

func PairInEachBranch(link, back string) string {
	// want +3 "after-fragment"
	// want +4 "after-fragment"
	if strings.Contains(link, "?") {
		link += "&back=" + url.QueryEscape(back)
	} else {
		link += "?back=" + url.QueryEscape(back)
	}
	return link
}

func AlsoAsksOtherwise(link, back string, force bool) string {
	// want +4 "after-fragment"
	if force || strings.Contains(link, "?") {
		link += "&"
	} else {
		link += "?"
	}
	link += "back=" + url.QueryEscape(back)
	return link
}
