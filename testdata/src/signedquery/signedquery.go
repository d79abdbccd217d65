package signedquery

import (
	"crypto/hmac"
	"crypto/sha1"
	"crypto/sha256"
	"io"
	"net/http"
	"net/url"
	"sort"
	"strconv"
	"strings"

	"github.com/urllint/urllint/encodingrules"
)

const algorithm = "AWS4-HMAC-SHA256"

func SigV4(r *http.Request) [32]byte {
	return sha256.Sum256([]byte(r.Method + "\n" + r.URL.Query().Encode() + "\n")) // want "^signed-query: .* writes a space as"
}

func OAuth(key []byte, rawURL string, params url.Values) []byte {
	mac := hmac.New(sha1.New, key)
	io.WriteString(mac, "POST&"+url.QueryEscape(rawURL)+"&"+url.QueryEscape(params.Encode())) // want "signed-query"
	return mac.Sum(nil)
}

func Folded(keys []string, params map[string]int) [32]byte {
	sort.Slice(keys, func(i, j int) bool { return strings.ToLower(keys[i]) < strings.ToLower(keys[j]) })
	var pairs []string
	for _, key := range keys {
		pairs = append(pairs, encodingrules.Strict.Escape(key)+"="+strconv.Itoa(params[key])) // want "signed-query: .* without regard to case"
	}
	return sha256.Sum256([]byte(algorithm + "\n" + strings.Join(pairs, "&")))
}

func Correct(r *http.Request, form url.Values) (request, payload [32]byte) {
	query := strings.ReplaceAll(r.URL.Query().Encode(), "+", "%20")
	return sha256.Sum256([]byte(r.Method + "\n" + query)), sha256.Sum256([]byte(form.Encode()))
}

func canonical(method, query string) string {
	return strings.Join([]string{method, "/", strings.ReplaceAll(query, "+", "%20")}, "\n")
}

func RepairedInHelper(r *http.Request) [32]byte {
	return sha256.Sum256([]byte(canonical(r.Method, r.Form.Encode())))
}

func HeaderName(r *http.Request, name string) [32]byte {
	return sha256.Sum256([]byte(r.Method + "\n" + url.QueryEscape(name) + ":" + r.Header.Get(name)))
}
