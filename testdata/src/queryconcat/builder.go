package queryconcat

import (
	"net/url"
	"time"

	"github.com/urllint/urllint/encodingrules"
)

func RawAroundText(base, q string) string {
	return encodingrules.Sprintf("%s/search?q=%s", base, encodingrules.Raw(q)) // want `query-concat: encodingrules.Raw\(q\) is not escaped`
}

func KeyTakenForBase(u, key, value string) string {
	return u + "?a=1&" + encodingrules.Sprintf("%s=%s", key, value) // want "query-concat: key is not escaped"
}

func AfterSprintf(q, page string) string {
	return encodingrules.Sprintf("/search?q=%s", q) + "&page=" + page // want "query-concat: page is not escaped"
}

// Look-alikes.

func RightWithBuilder(base, q string, encoded encodingrules.Raw, v url.Values, at time.Time) []string {
	return []string{
		encodingrules.Sprintf("%s/users/%s?q=%s&%s=1#%s", base, q, q, q, q),
		encodingrules.Form.Sprintf("https://example.com/%s?q=%s", q, q),
		encodingrules.Strict.Newf("https://%s:%s@example.com/x", q, q).AddNonEmpty("q", q).AddKey(q).String(),
		encodingrules.Sprintf("https://example.com/x?q=%s", encodingrules.Raw(url.QueryEscape(q))),
		encodingrules.Sprintf("https://example.com/x?q=%s&%s", encoded, v),
		encodingrules.Sprintf("https://example.com/%s?at=%v", encodingrules.Path(q), at),
		encodingrules.New(encodingrules.EscapeURL(base)).AddTime("at", at, time.RFC3339).AddBool("all", true).String(),
		"https://example.com/x?q=" + encodingrules.Escape(q),
	}
}
