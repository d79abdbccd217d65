package analyzer_test

import "testing"

func TestTextThatIsOnlyDisplayed(t *testing.T) {
	const decoded = `func F(w http.ResponseWriter, u *url.URL) { q, _ := url.QueryUnescape(u.RawQuery); `
	const label = `type T struct{ Base, Zone string }; func (t T) `
	checkVerdicts(t, map[string]verdict{
		"line of a log":   {``, decoded + `fmt.Fprintf(w, "GET https://h/s?%s took long\n", q) }`},
		"command":         {`wrong-unescape`, decoded + `fmt.Fprintf(w, "curl 'https://h/s?%s'\n", q) }`},
		"label":           {``, label + `String() string { return "list.peers?zone=" + t.Zone }`},
		"label with path": {`query-concat`, label + `String() string { return "list/peers?zone=" + t.Zone }`},
		"label with base": {`query-concat`, label + `String() string { return t.Base + "?zone=" + t.Zone }`},
		"other method":    {`query-concat`, label + `Route() string { return "peers?zone=" + t.Zone }`},
	})
}
