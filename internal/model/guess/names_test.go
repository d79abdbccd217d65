package guess

import "testing"

func TestNames(t *testing.T) {
	for _, test := range []struct {
		is      func(string) bool
		yes, no []string
	}{
		{URL, []string{"baseURL", "HTMLURL", "redirect_uri", "urlStr", "SignInLink"}, []string{"curl", "urlCount", "security", ""}},
		{OneSegment, []string{"userID", "id"}, []string{"userIDs", "valid"}},
		{Escaped, []string{"encodedName", "pathEscaped"}, []string{"unescaped", "base64Encoded", "htmlEscaped"}},
		{Escaper, []string{"EncodePath", "refURLEscape"}, []string{"Unescape", "EscapeHTML", "Quote"}},
		{Logger, []string{"Debugf", "logRequest", "NewError", "Info"}, []string{"Login", "UserInfo", "ErrorURL", "RedirectError"}},
		{Signature, []string{"stringToSign", "canonicalQuery"}, []string{"SignIn", "signURL", "design"}},
		{Sensitive, []string{"api_key", "accessToken", "password"}, []string{"page_token", "key", "token_type"}},
	} {
		for want, list := range map[bool][]string{true: test.yes, false: test.no} {
			for _, name := range list {
				if test.is(name) != want {
					t.Errorf("%q, beside %q: got %v", name, test.yes[0], !want)
				}
			}
		}
	}
}
