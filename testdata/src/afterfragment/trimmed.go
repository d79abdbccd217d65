package afterfragment

import "strings"

func TrimmedInBranches(target, state string) string {
	// want +4 "query-concat: state .*also at fault"
	// want +5 "query-concat: state .*also at fault"
	var to string
	if strings.Contains(target, "?") {
		to = strings.TrimSuffix(target, "/") + "&state=" + state
	} else {
		to = strings.TrimSuffix(target, "/") + "?state=" + state
	}
	return to
}
