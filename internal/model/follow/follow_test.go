package follow

import "testing"

func TestOwner(t *testing.T) {
	for path, want := range map[string]string{
		"github.com/acme/shop/api": "github.com/acme",
		"gopkg.in/yaml.v3":         "gopkg.in/yaml.v3",
		"corp.example/platform":    "corp.example",
		"shop/api":                 "shop",
	} {
		if got := Owner(path); got != want {
			t.Errorf("Owner(%q) = %q, want %q", path, got, want)
		}
	}
}

func TestPrefixesEndWithAnElement(t *testing.T) {
	for _, prefix := range []string{"example.com/sdk", "example.com/sdk/", "example.com/sdk/..."} {
		scope, err := Parse([]string{prefix})
		if err != nil || !scope.Has("example.com/sdk") || !scope.Has("example.com/sdk/v2") || scope.Has("example.com/sdk2") {
			t.Errorf("%q gives %q, %v", prefix, scope, err)
		}
	}
	for _, prefix := range []string{"", "./sdk", "/src/sdk", "https://example.com", "example.com/*", "example.com/sdk..."} {
		if _, err := Parse([]string{prefix}); err == nil {
			t.Errorf("%q is accepted", prefix)
		}
	}
}

func TestDownloaded(t *testing.T) {
	for dir, want := range map[string]bool{
		"/go/pkg/mod/example.com/sdk@v1.0.0/api": true,
		"/src/shop/vendor/example.com/sdk/api":   true,
		"/home/jo@vendor.example/vendor/sdk/api": false,
	} {
		if got := Downloaded("example.com/sdk/api", "v1.0.0", dir); got != want {
			t.Errorf("%s: got %t", dir, got)
		}
	}
}
