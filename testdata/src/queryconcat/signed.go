package queryconcat

import (
	"fmt"
	"net/http"
	"net/url"
)

type Keys interface {
	Seal(text string) string
	Sign(text []byte) string
	Verify(text, proof string) bool
}

func SignedByName(k Keys, app, secret string) string {
	signStr := fmt.Sprintf("app=%s&secret=%s", app, secret)
	return k.Seal(signStr)
}

func GivenToSigner(k Keys, app, secret, proof string) (string, bool) {
	return k.Sign([]byte("app=" + app + "&secret=" + secret)), k.Verify("app="+app+"&v=1", proof)
}

func textToSign(app, order string) string { return "app=" + app + "&order=" + order }

func MadeBySigner(k Keys, app, order string) string {
	text := textToSign(app, order)
	return k.Seal(text)
}

func SentWithSignature(k Keys, app string) (*http.Response, error) {
	signStr := "v=1&app=" + app // want "query-concat"
	return http.Get("https://example.com/pay?" + signStr + "&sig=" + url.QueryEscape(k.Seal(signStr)))
}

func SignedURL(k Keys, q string) string {
	return k.Sign([]byte("https://example.com/x?q=" + q)) // want "query-concat"
}

var (
	RandomString func(n int) string
	RandomBase64 func(n int) string
	Interval     func(n int) string
)

func MintedOutOfSight() []string {
	return []string{
		"https://example.com/x?state=" + RandomString(8),
		"https://example.com/x?state=" + RandomBase64(8), // want "query-concat"
		"https://example.com/x?every=" + Interval(8),     // want "query-concat"
	}
}
