package queryconcat

import (
	"fmt"
	"net/url"
	"strings"
)

func RepeatedKey(ids []string) string {
	return "https://example.com/x?id=" + strings.Join(ids, "&id=") // want "query-concat: [^;]*$"
}

func RepeatedKeyWithBrackets(ids []string) string {
	return fmt.Sprintf("https://example.com/x?id[]=%s&all=1", strings.Join(ids, "&id[]=")) // want "query-concat"
}

func RepeatedKeyInMail(copies []string) string {
	return "mailto:a@example.com?cc=" + strings.Join(copies, "&cc=") // want "query-concat"
}

func EscapedSeparator(terms []string) string {
	return "https://example.com/x?q=" + strings.Join(terms, "+OR+") // want "query-concat"
}

func RepeatedKeyOfEscaped(ids []string) string {
	var escaped []string
	for _, id := range ids {
		escaped = append(escaped, url.QueryEscape(id))
	}
	return "https://example.com/x?id=" + strings.Join(escaped, "&id=")
}

func VerbBesideTermOfFormat(q string, offset int) string {
	return fmt.Sprintf("https://example.com/x?at=%+d&q="+q, offset) // want "query-concat: [^;]*$" "literal-plus: [^;]*$"
}

const dialled = "https://example.com/call?tel=+4512345678&name=%.8s" // want "literal-plus"

func VerbInFaultyFormat(name string) string {
	return fmt.Sprintf(dialled, name) // want "query-concat: [^;]*$"
}

func CommasInLoop(ids []string) string {
	list := ""
	for _, id := range ids {
		if list != "" {
			list += ","
		}
		list += id
	}
	return "https://example.com/x?ids=" + list // want "query-concat: [^;]*$"
}
