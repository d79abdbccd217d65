// Package encodingrules stands for a module's own copy of the builder, which is known by its path.
package encodingrules

import "fmt"

type Raw string

func Sprintf(format string, args ...any) string { return fmt.Sprintf(format, args...) }

func Escape(s string) string { return s }
