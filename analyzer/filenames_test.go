package analyzer_test

import "testing"

func TestFileNamesInPaths(t *testing.T) {
	checkVerdicts(t, map[string]verdict{
		"after a URL's prefix": {`path-concat: filename`, `func F(urlPrefix, filename string) string { return urlPrefix + "/" + filename }`},
		"after another prefix": {``, `func F(keyPrefix, filename string) string { return keyPrefix + "/" + filename }`},
	})
}
