package userinfoconcat

import (
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
)

func Postgres(user, password string) string {
	return fmt.Sprintf("postgres://%s:%s@db.example/shop", user, password) // want `^userinfo-concat: password is not escaped`
}

func Broker(password, host string) string {
	return "amqp://guest:" + password + "@" + host // want "userinfo-concat"
}

func Clone(token string) string {
	return "https://" + token + "@git.example/repo.git" // want "userinfo-concat"
}

func Correct(user, password, host, image, digest, credentials string) []string {
	return []string{
		"postgres://" + url.UserPassword(user, password).String() + "@" + host,
		user + ":" + password + "@tcp(" + host + ")/shop",
		user + "@" + host,
		"ssh://" + user + "@" + host,
		"docker://" + image + "@" + digest,
		"redis://" + credentials + "@" + host,
		"https://" + host + "/@" + user,
	}
}

func Spliced(repo, token string) string {
	return strings.Replace(repo, "https://", "https://oauth2:"+token+"@", 1) // want "userinfo-concat"
}

func PairInOne(secret, c string) []string {
	encoded := "%" + hex.EncodeToString([]byte(c))
	return []string{"https://" + secret + "@example.com", "https://user:" + encoded + "@example.com"}
}

func NeverDecoded(timeout, variable string) string {
	return "app@tcp(db:3306)/shop?readTimeout=" + timeout + "&" + variable + "=1"
}
