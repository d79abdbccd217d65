package api

import (
	"example.com/maps"
	"example.com/shop/token"
)

func Reset(secret []byte) string {
	return "https://example.com/reset?token=" + token.Reset(secret)
}

func Login(user string) string {
	return "https://example.com/login?session=" + token.Session(user)
}

func Store(id []byte) string {
	return "https://example.com/store?tile=" + maps.Tile(id)
}
