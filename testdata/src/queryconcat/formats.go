package queryconcat

import (
	"fmt"
	"net/url"
)

func FormatInPath(repo, dir, ref string) string {
	return fmt.Sprintf("repos/%s/files/%s?ref=%s", repo, dir, ref) // want "query-concat"
}

func FormatOfBase(base *url.URL, key string) string {
	return fmt.Sprintf("%s/items?key=%s", base, key) // want "query-concat"
}

func FormatInFragment(key string, line int) string {
	return fmt.Sprintf("https://example.com/view?key=%s#L%d", key, line) // want "query-concat"
}

func FormatReplaced(base, key string) string {
	return fmt.Sprintf("%s/items?key=%s", base, key) // want "query-concat"
}
