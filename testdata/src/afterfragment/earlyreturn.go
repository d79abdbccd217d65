package afterfragment

import (
	"fmt"
	"strings"
)

func WithLimit(link string, limit int) string {
	sep := "?"
	if i := strings.IndexByte(link, '?'); i >= 0 {
		if strings.Contains(link[i+1:], "limit=") {
			return link
		}
		sep = "&"
	}
	return fmt.Sprintf("%s%slimit=%d", link, sep, limit) // want "after-fragment"
}
