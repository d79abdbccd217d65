package missingunescape

import (
	"html"
	"net/http"
	"net/url"
	"os"
	"strings"
)

func SettingsOf(r *http.Request) map[string]string { return headerSettings(r.Header.Get("Settings")) }

func headerSettings(header string) map[string]string {
	settings := map[string]string{}
	for _, pair := range strings.Split(header, "&") {
		key, value, _ := strings.Cut(pair, "=") // want `missing-unescape: value is cut from a header that is split like a query`
		settings[key] = value
	}
	return settings
}

func SettingNames(r *http.Request) (names []string) {
	for _, pair := range strings.Split(r.Header.Get("Settings"), "&") {
		key, _, _ := strings.Cut(pair, "=")
		names = append(names, key)
	}
	return names
}

func Variables(list string) map[string]string {
	variables := map[string]string{}
	for _, pair := range strings.Split(list, "&") {
		key, value, _ := strings.Cut(pair, "=")
		variables[key] = value
	}
	return variables
}

func WrongDecoder(u *url.URL) (*os.File, error) {
	return os.Open(html.UnescapeString(u.Opaque)) // want `missing-unescape: u.Opaque comes from URL.Opaque`
}
