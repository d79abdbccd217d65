package guess_test

import "maps"

func init() {
	maps.Copy(fixtures, map[string]fixture{
		"loose-subject":     {"path-concat", "unescaped-path", `func GetRole(name string) { http.Get("https://h/v1/" + name) }`},
		"bucket-name":       {"path-concat", "unescaped-path", `func F(bucket int, key string) { http.Get(fmt.Sprintf("https://h/%d/%s", bucket, key)) }`},
		"path-text-name":    {"wrong-unescape", "", `func F(filename string) { url.QueryUnescape(filename) }`},
		"service-root-name": {"", "raw-path", `func F(base string) string { u, _ := url.Parse(base); u.Path += "/a"; return u.String() }`},
	})
}
