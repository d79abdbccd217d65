package imports

import (
	f "fmt"
	. "net/url"
)

func Aliased(q string) []string {
	return []string{
		f.Sprintf("/x?q=%s", QueryEscape(q)),
		f.Sprintf("/x?q=%s", PathEscape(q)), // want "wrong-escape"
	}
}

func Shadowed(encodingrules string) string {
	return "/x?q=" + encodingrules // want "query-concat"
}
