package missingunescape

import (
	"net/http"
	"net/url"
)

type Clients interface {
	Authorize(id, secret string) bool
}

func Token(r *http.Request, clients Clients) bool {
	clientID, clientSecret, _ := r.BasicAuth()
	clientID, _ = url.QueryUnescape(clientID)
	clientSecret, _ = url.QueryUnescape(clientSecret)
	return r.FormValue("grant_type") != "" && clients.Authorize(clientID, clientSecret)
}

func Introspect(r *http.Request, clients Clients) bool {
	clientID, clientSecret, _ := r.BasicAuth() // want `missing-unescape: clientID is form-encoded by OAuth clients, .* \(Token decodes clientID\).*clientSecret`
	return clients.Authorize(clientID, clientSecret)
}

func Login(r *http.Request, users Clients) bool {
	user, password, _ := r.BasicAuth()
	return users.Authorize(user, password)
}
