package analyzer_test

import "testing"

func TestFileNamesInPaths(t *testing.T) {
	checkVerdicts(t, map[string]verdict{
		"after a URL's prefix": {`path-concat: filename`, `func F(urlPrefix, filename string) string { return urlPrefix + "/" + filename }`},
		"after a host":         {`path-concat: filePath`, `func F(host, filePath string) { http.Get("http://" + host + filePath) }`},
		"route after a host":   {``, `func F(host, path string) { http.Get("http://" + host + path) }`},
		"part of a host":       {``, `func F(app, branch string) { http.Get("http://" + app + branch + ".h.example/") }`},
		"file of a database":   {`path-concat: path is a file name`, `func F(path string) { sql.Open("sqlite", "file:" + path + "?mode=ro") }`},
		"database in memory":   {``, `func F(name string) { sql.Open("sqlite", "file:" + name + "?mode=memory") }`},
		"after another prefix": {``, `func F(keyPrefix, filename string) string { return keyPrefix + "/" + filename }`},
	})
}
