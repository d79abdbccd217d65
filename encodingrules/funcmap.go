package encodingrules

import (
	"fmt"
	"reflect"
	"strings"
)

// FuncMap returns two escapers for the Funcs method of text/template and
// html/template. Each takes a value of any type, and writes it in [Component]
// mode:
//
//	/users/{{urlescape .Name}}  one path segment, or a value in any other part
//	/files/{{urlpath .Path}}    several segments: '/' is kept
//
// After a '?' or '#' in a link, html/template escapes by itself, and needs
// neither. No escape keeps a browser from resolving a segment "." or "..".
func FuncMap() map[string]interface{} {
	return map[string]interface{}{
		"urlescape": func(arg any) string { return Escape(printed(arg)) },
		"urlpath":   func(arg any) string { return escapePath(printed(arg)) },
	}
}

// escapePath escapes each segment. A "//" at the start, which would begin a
// host, is written "/%2F".
func escapePath(p string) string {
	segments := strings.Split(p, "/")
	for i, segment := range segments {
		segments[i] = Escape(segment)
	}
	if p = strings.Join(segments, "/"); strings.HasPrefix(p, "//") {
		return "/%2F" + p[len("//"):]
	}
	return p
}

// printed returns a value as a template prints it: a pointer stands for what
// it points to. A missing value is empty, as in html/template.
func printed(arg any) string {
	switch arg.(type) {
	case nil:
		return ""
	case fmt.Stringer, error:
	default:
		if v := reflect.ValueOf(arg); v.Kind() == reflect.Ptr && !v.IsNil() { //nolint:govet // Go 1.16 lacks reflect.Pointer
			return printed(v.Elem().Interface())
		}
	}
	return fmt.Sprint(arg)
}
