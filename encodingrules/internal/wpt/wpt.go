// Package wpt reads, for tests, the URL data of the web-platform-tests
// contributors (url/resources, BSD-3-Clause). The data is not in this module.
package wpt

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// Cases returns the cases of the named file in the folder $URLLINT_WPT. It
// skips the test if that is unset.
func Cases[Case any](t *testing.T, name string) []Case {
	t.Helper()
	folder := os.Getenv("URLLINT_WPT")
	if folder == "" {
		t.Skipf("URLLINT_WPT is unset; set it to the folder that holds %s from web-platform-tests", name)
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	var entries []json.RawMessage
	if err := json.Unmarshal(data, &entries); err != nil {
		t.Fatal(err)
	}
	var cases []Case
	for _, entry := range entries {
		if entry[0] == '"' {
			continue // a comment
		}
		var c Case
		if err := json.Unmarshal(entry, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		t.Fatalf("%s holds no cases", name)
	}
	return cases
}
