package userinfoconcat

import "strings"

func replaceDelimiters(s string) string {
	for from, to := range map[string]string{"@": "%40", ":": "%3A", "/": "%2F", "?": "%3F", "#": "%23"} {
		s = strings.ReplaceAll(s, from, to)
	}
	return s
}

func ByTable(password string) string {
	return "mongodb://admin:" + replaceDelimiters(password) + "@db.example" // want `userinfo-concat: .* is escaped by hand, which leaves '%' or a space raw`
}

func ByOneReplacement(password string) string {
	return "mongodb://admin:" + strings.ReplaceAll(password, "@", "%40") + "@db.example" // want `userinfo-concat: .* is escaped by hand`
}
