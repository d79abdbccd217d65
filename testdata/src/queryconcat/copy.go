package queryconcat

import "github.com/urllint/urllint/testdata/src/queryconcat/internal/encodingrules"

func RawInCopy(q string) string {
	return encodingrules.Sprintf("https://example.com/x?q=%s", encodingrules.Raw(q)) // want "query-concat"
}

func RightInCopy(q string) string {
	return encodingrules.Sprintf("https://example.com/x?q=%s", q) + "&r=" + encodingrules.Escape(q)
}
