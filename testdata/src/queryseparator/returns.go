package queryseparator

import (
	"net/http"
	"net/url"
	"strings"
)

func AuthResponse(redirectURI string, reply url.Values) string {
	return redirectURI + "?" + reply.Encode() // want "query-separator: redirectURI may have a query already.*someone else chooses"
}

func Back(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, r.FormValue("to")+"?saved=1", http.StatusFound) // want "query-separator: .*parameter of a request"
}

func LooksFirst(redirectURI string, reply url.Values) string {
	redirectURI, _, _ = strings.Cut(redirectURI, "#")
	if strings.Contains(redirectURI, "?") {
		return redirectURI + "&" + reply.Encode()
	}
	return redirectURI + "?" + reply.Encode()
}

func OwnAddresses(profileURL, redirectBaseURL, host string, v url.Values) []string {
	redirectURL := "https://" + host + "/done"
	return []string{profileURL + "?" + v.Encode(), redirectBaseURL + "?" + v.Encode(), redirectURL + "?" + v.Encode()}
}

func ErrorPage(redirectURI, redirectURL string) []string {
	return []string{
		redirectURI + "/error", // want "query-separator: redirectURI .* the appended '/'"
		redirectURL + "/callback",
	}
}
