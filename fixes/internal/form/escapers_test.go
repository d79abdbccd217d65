package form

import (
	"testing"

	"github.com/urllint/urllint/internal/model/shape"
)

func TestReplaceEscaper(t *testing.T) {
	check(t, inPlace, example{
		repair:  ofValue(Reescape, "url.QueryEscape(s)"),
		before:  `return "https://h/users/" + url.QueryEscape(s)`,
		after:   `return "https://h/users/" + url.PathEscape(s)`,
		builder: `return "https://h/users/" + encodingrules.Strict.Escape(s)`,
	}, example{
		repair: ofValue(Reescape, "name"),
		before: `
			name := url.QueryEscape(s)
			s = name
			return "https://h/users/" + name`,
		after: `
			name := url.QueryEscape(s)
			s = name
			return "https://h/users/" + strings.ReplaceAll(name, "+", "%20")`,
	}, example{
		repair: ofValue(Reescape, "s").withSlashes(),
		before: `
			s = url.PathEscape(s)
			t = s
			return "https://h/files/" + s`,
		after: `
			s = url.PathEscape(s)
			t = s
			return "https://h/files/" + strings.ReplaceAll(s, "%2F", "/")`,
	})
}

func TestDropEscaper(t *testing.T) {
	check(t, alone(dropEscaper), example{
		repair: ofUse(Unwrap, shape.Value),
		before: `
			v := url.Values{}
			v["name"] = []string{url.QueryEscape(s)}`,
		after: `
			v := url.Values{}
			v["name"] = []string{s}`,
	}, example{
		repair: ofUse(Unwrap, shape.Value),
		before: `url.Values{}.Set("name", url.QueryEscape(s))`,
		after:  `url.Values{}.Set("name", s)`,
	}, example{
		repair: ofUse(Unwrap, shape.Value),
		before: `
			s = url.QueryEscape(s)
			url.Values{}.Set("name", s)`,
		after: `url.Values{}.Set("name", s)`,
	}, example{
		repair: ofUse(Unwrap, shape.Value),
		before: `
			s = url.PathEscape(s)
			println(s)
			url.Values{}.Set("name", s)`,
		after: `
			s = url.PathEscape(s)
			println(s)
			unescaped, _ := url.PathUnescape(s)
			url.Values{}.Set("name", unescaped)`,
	}, example{
		repair: ofUse(Unwrap, shape.Value),
		before: `
			s = url.PathEscape(s)
			println(s)
			defer url.Values{}.Set("name", s)`,
		after: declines,
	}, example{
		repair: ofValue(Unwrap, "url.User(s).String()"),
		before: `sql.Open("mysql", url.User(s).String()+"@tcp(h)/db")`,
		after:  `sql.Open("mysql", s+"@tcp(h)/db")`,
	})
}

func TestDropCall(t *testing.T) {
	check(t, alone(dropCall), example{
		repair: ofCode(DropEscaper, "url.QueryEscape(s)", "url.QueryEscape(s)"),
		before: `_ = struct{ Search string }{url.QueryEscape(s)}`,
		after:  `_ = struct{ Search string }{s}`,
	})
}

func TestEscapeValues(t *testing.T) {
	check(t, alone(escapeValues), example{
		repair:  ofValue(EscapeValues, `url.QueryEscape("q="+s)`),
		before:  `return "https://h/?" + url.QueryEscape("q="+s)`,
		after:   `return "https://h/?q=" + url.QueryEscape(s)`,
		builder: `return "https://h/?q=" + encodingrules.Strict.Escape(s)`,
	}, example{
		repair: ofValue(EscapeValues, `url.QueryEscape("q=%20"+s)`),
		before: `return "https://h/?" + url.QueryEscape("q=%20"+s)`,
		after:  declines,
	})
}

func TestJoinWithSpace(t *testing.T) {
	check(t, alone(joinWithSpace), example{
		repair: ofUse(JoinWithSpace, shape.Value),
		before: `url.Values{}.Set("scope", strings.Join(list, "+"))`,
		after:  `url.Values{}.Set("scope", strings.Join(list, " "))`,
	}, example{
		repair: ofUse(JoinWithSpace, shape.Value),
		before: `
			scope := strings.Join(list, "+")
			url.Values{}.Set("scope", scope)`,
		after: declines,
	})
}
