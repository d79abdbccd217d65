package userinfoconcat

import "strings"

func SplicedAtSign(uri, password string) string {
	start, at := strings.Index(uri, "://"), strings.LastIndex(uri, "@")
	return uri[:start+3] + "admin:" + password + uri[at:] // want `userinfo-concat: password is not escaped`
}

func SplicedAfterSlashes(uri, password string) string {
	scheme, rest, _ := strings.Cut(uri, "//")
	return scheme + "//" + "admin:" + password + "@" + rest // want `userinfo-concat: password is not escaped`
}

func WithoutLogin(uri string) string {
	return uri[:strings.Index(uri, "://")+3] + uri[strings.Index(uri, "@")+1:]
}

func OtherDomain(name, email string) string { return name + email[strings.Index(email, "@"):] }
