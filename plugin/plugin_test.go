package plugin_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/golangci/plugin-module-register/register"

	_ "github.com/urllint/urllint/plugin"
)

// load makes the plugin as golangci-lint does, from settings written as JSON.
func load(t *testing.T, settings string) (register.LinterPlugin, error) {
	t.Helper()
	newPlugin, err := register.GetPlugin("urllint")
	if err != nil {
		t.Fatal(err)
	}
	return newPlugin(json.RawMessage(settings))
}

func TestValidSettings(t *testing.T) {
	for _, settings := range []string{
		`null`,
		`{"enable": ["all"], "disable": ["literal-plus"], "style": "stdlib", "follow": ["example.com/sdk"], "generated": true}`,
	} {
		p, err := load(t, settings)
		if err != nil {
			t.Fatalf("%s: %v", settings, err)
		}
		analyzers, err := p.BuildAnalyzers()
		if err != nil || len(analyzers) != 1 || analyzers[0].Name != "urllint" {
			t.Errorf("%s: got analyzers %v and error %v, want urllint alone", settings, analyzers, err)
		}
		if mode := p.GetLoadMode(); mode != register.LoadModeTypesInfo {
			t.Errorf("%s: load mode %q gives no types", settings, mode)
		}
	}
}

func TestWrongSettingIsNamed(t *testing.T) {
	for settings, want := range map[string]string{
		`{"enabled": ["all"]}`:         `"enabled"`,
		`{"enable": "all"}`:            "settings.enable",
		`{"enable": ["query-concta"]}`: "query-concta",
		`{"disable": ["plus"]}`:        "plus",
		`{"follow": ["./sdk"]}`:        "./sdk",
		`{"style": "fancy"}`:           "fancy",
	} {
		if _, err := load(t, settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want one that names %s", settings, err, want)
		}
	}
}
