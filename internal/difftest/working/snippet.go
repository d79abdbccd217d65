package working

import (
	"embed"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/txtar"
)

// A snippet is one step of a program. It has statements, and after a blank line the declarations that they need:
//
//	-- closure --
//	NEXT(@Constant(v)())
//
//	func @Constant(s string) func() string { return func() string { return s } }
//
// The text arrives in v, and NEXT stands for the rest of the program, to which it is handed. A name with an @ is
// made unique, and may be exported. A line that starts with "3× " is repeated, with № counting from 0 and №№ from 1.
type snippet struct {
	name                     string
	tags                     []string // the words after its name
	statements, declarations string
}

func (s snippet) is(tag string) bool { return slices.Contains(s.tags, tag) }

//go:embed snippets
var archives embed.FS

var (
	values = load("values")
	routes = load("routes")
	forms  = load("forms")
	uses   = load("uses")
)

var repeated = regexp.MustCompile(`(?m)^\t*(\d+)× (.*\n)`)

func load(name string) (snippets []snippet) {
	archive, err := fs.ReadFile(archives, "snippets/"+name+".txtar")
	if err != nil {
		panic(err)
	}
	for _, file := range txtar.Parse(archive).Files {
		text := repeated.ReplaceAllStringFunc(string(file.Data), repeat)
		statements, declarations, _ := strings.Cut(text, "\n\n")
		words := strings.Fields(file.Name)
		snippets = append(snippets, snippet{words[0], words[1:], strings.TrimSpace(statements), declarations})
	}
	return snippets
}

func repeat(line string) string {
	match := repeated.FindStringSubmatch(line)
	count, _ := strconv.Atoi(match[1])
	var lines strings.Builder
	for i := range count {
		lines.WriteString(strings.NewReplacer("№№", strconv.Itoa(i+1), "№", strconv.Itoa(i)).Replace(match[2]))
	}
	return lines.String()
}

// tagged returns the snippets that have a tag, or those that lack it.
func tagged(snippets []snippet, tag string, has bool) []snippet {
	return slices.DeleteFunc(slices.Clone(snippets), func(s snippet) bool { return s.is(tag) != has })
}
