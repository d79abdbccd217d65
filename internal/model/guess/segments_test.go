package guess_test

import "maps"

func init() {
	maps.Copy(fixtures, map[string]fixture{
		"free-segment-name":   {"path-concat", "unescaped-path", `func F(branch string) { http.Get("https://h/a/" + branch) }`},
		"loose-segment-name":  {"path-concat", "unescaped-path", `func F(tag string) { http.Get("https://h/a/" + tag) }`},
		"free-member":         {"path-concat", "unescaped-path", `func F(name string) { http.Get("https://h/contents/" + name) }`},
		"slash-is-data":       {"path-concat", "path-concat", `func F(label string) { http.Get("https://h/a/" + label) }`},
		"reference-name":      {"path-concat", "", `func DocumentURI(path string) string { return "file://" + path }`},
		"routine-name":        {"unescaped-path", "path-concat", `func F(owner, s string) { http.Get("https://h/a/" + owner + "/b/" + url.PathEscape(s)) }`},
		"return-address-name": {"query-separator", "", `func F(redirectURI string) { http.Get(redirectURI + "?a=1") }`},
		"absolute-url-name":   {"invalid-url", "", `func F(baseURL string) string { return path.Join(baseURL, "a") }`},
		"server-name":         {"invalid-url", "", `func F(server string) { http.Get(path.Join(server, "a")) }`},
		"link-field":          {"path-concat", "", `type T struct{ Href string }; func F(r *http.Request) T { return T{Href: r.URL.Path} }`},
		"copy-source":         {"path-concat", "", `type T struct{ CopySource string }; func F(s string) T { return T{CopySource: "b/" + s} }`},
		"generic-name": {"unescaped-path", "path-concat", `func F(name string) { http.Get("https://h/a/" + url.PathEscape(name)) }
			func G(name string) { http.Get("https://h/b/" + url.PathEscape(name)) }
			func H(name string) { http.Get("https://h/c/" + name) }`},
	})
}
