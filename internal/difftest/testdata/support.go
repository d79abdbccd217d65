// Package subject holds the generated functions. This file has what they share.
package subject

import (
	"io"
	"net/http"
	"strconv"
)

type (
	Name        string
	Label       string
	fmtStringer interface{ String() string }
	Options     struct{ Term, ID string }
	Page        struct {
		Title, URL string
		N          int
	}
)

func (l Label) String() string { return "L" + string(l) }

// Effects holds the side effects so far, in a form in which the linter does not follow their text.
var Effects []rune

func Record(s string) {
	for i := range len(s) {
		Effects = append(Effects, rune(s[i]))
	}
	Effects = append(Effects, '|')
}

func Note(s string) string {
	Record(s)
	return s
}

func Count(n int) int {
	Record(strconv.Itoa(n))
	return n
}

func Second(_ int, s string) string { return s }

func Body(r *http.Request) string {
	body, _ := io.ReadAll(r.Body)
	return string(body)
}

// A Version is what the runner needs of one copy of this package.
type Version = struct {
	Functions []any
	Effects   *[]rune
	Label     func(string) any
}

func Describe(functions ...any) Version {
	return Version{functions, &Effects, func(s string) any { return Label(s) }}
}
