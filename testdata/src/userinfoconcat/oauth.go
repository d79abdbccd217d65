package userinfoconcat

import (
	"encoding/base64"
	"net/http"
	"net/url"
)

var tokenForm = url.Values{"grant_type": {"client_credentials"}}

func OAuthClient(r *http.Request, clientID, clientSecret string) {
	r.SetBasicAuth(clientID, clientSecret) // want `userinfo-concat: clientSecret is not form-encoded.* \(OAuthClientEncoded encodes it\).*clientID`
}

func OAuthHeader(clientID, clientSecret string) string {
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(clientID+":"+clientSecret)) // want `userinfo-concat: clientSecret is not form-encoded`
}

func OAuthClientEncoded(r *http.Request, clientID, clientSecret string) {
	r.SetBasicAuth(url.QueryEscape(clientID), url.QueryEscape(clientSecret))
}

func BasicUser(r *http.Request, user, password string) {
	r.SetBasicAuth(user, password)
}
