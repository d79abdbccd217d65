package pathconcat

import (
	"fmt"
	"os"
	"path/filepath"
)

func BaseInText(dir string) string {
	return fmt.Sprintf("Run the https://example.com/ci/deploy-%s job.\n", filepath.Base(dir)) // want "path-concat"
}

func EntryName(entry os.DirEntry) string {
	name := entry.Name()
	return "https://example.com/files/" + name // want "path-concat"
}

func BaseOrPath(file string, short bool) string {
	name := filepath.Base(file)
	if !short {
		name = file
	}
	return "https://example.com/files/" + name // want "path-concat"
}
