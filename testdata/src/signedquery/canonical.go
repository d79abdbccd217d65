package signedquery

import (
	"crypto/sha256"
	"net/http"
	"net/url"
	"sort"
	"strings"

	"github.com/urllint/urllint/encodingrules"
)

func Loose(key, value string) [32]byte {
	return sha256.Sum256([]byte(algorithm + "\n" + url.PathEscape(key) + "=" + url.PathEscape(value))) // want `signed-query: url.PathEscape\(key\) leaves ':', '\+' or '@' raw`
}

func InMapOrder(params map[string]string) [32]byte {
	var pairs []string
	for key, value := range params {
		pairs = append(pairs, encodingrules.Strict.Escape(key)+"="+encodingrules.Strict.Escape(value)) // want `signed-query: .* random order of a map`
	}
	return sha256.Sum256([]byte(algorithm + "\n" + strings.Join(pairs, "&")))
}

func AsItCame(r *http.Request) [32]byte {
	return sha256.Sum256([]byte(r.Method + "\n" + r.URL.RawQuery + "\n")) // want `signed-query: r.URL.RawQuery is signed in the order`
}

func SortedAfterwards(params map[string]string) [32]byte {
	var pairs []string
	for key, value := range params {
		pairs = append(pairs, encodingrules.Strict.Escape(key)+"="+encodingrules.Strict.Escape(value))
	}
	sort.Strings(pairs)
	return sha256.Sum256([]byte(algorithm + "\n" + strings.Join(pairs, "&")))
}

func Segment(bucket string) [32]byte {
	return sha256.Sum256([]byte(algorithm + "\n/" + url.PathEscape(bucket) + "\n"))
}
