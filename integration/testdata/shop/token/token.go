// Package token has helpers whose results other packages know only through facts.
package token

import (
	"encoding/base64"
	"net/url"
)

func Reset(secret []byte) string {
	return base64.StdEncoding.EncodeToString(secret)
}

func Session(user string) string {
	return url.QueryEscape(user)
}
