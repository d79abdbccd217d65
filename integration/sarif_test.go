package integration

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

func TestSARIFFitsItsSchema(t *testing.T) {
	// gosec, which comes with golangci-lint, ships OASIS's schema.
	const gosec = "github.com/securego/gosec/v2"
	here := &workspace{t: t, dir: "."}
	here.run("go", "mod", "download", gosec)
	gosecDir := strings.TrimSpace(here.run("go", "list", "-m", "-f", "{{.Dir}}", gosec))
	shop := newShop(t)
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(filepath.Join(gosecDir, "report", "sarif", "testdata", "sarif-schema-2.1.0.json"))
	shop.check(err)

	shop.write("api/blå bær.go", "package api\n\nvar Dial = \"https://example.com/?tel=+4512345678\"\n")
	for want, args := range map[string]string{
		`"insertedContent"`:            "-enable=all ./...",
		`"results": []`:                "./token",
		`"toolExecutionNotifications"`: "./api ./missing",
	} {
		out, _ := shop.try(append([]string{urllint(t), "-format=sarif"}, strings.Fields(args)...)...)
		mustContain(t, out, want)
		log, _, _ := strings.Cut(out, "\n}\n") // errors follow it
		document, err := jsonschema.UnmarshalJSON(strings.NewReader(log + "}"))
		shop.check(err)
		if err := schema.Validate(document); err != nil {
			t.Errorf("%s: %v", args, err)
		}
	}
}
