package afterfragment

import "strings"

func TrimmedInBranches(target, state string) string {
	// want +4 "after-fragment"
	// want +5 "after-fragment"
	var to string
	if strings.Contains(target, "?") {
		to = strings.TrimSuffix(target, "/") + "&state=" + state
	} else {
		to = strings.TrimSuffix(target, "/") + "?state=" + state
	}
	return to
}
