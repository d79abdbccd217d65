// Package gen writes Go functions that build URLs, most of them wrongly, and knows what each one means.
// It shares no code with the linter.
package gen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// A Function is an exported function that returns a string.
type Function struct {
	Name string
	// Calls are the arguments on which to run it, as text.
	Calls [][]string
	// Read returns what the receiver of a result makes of it.
	Read func(result string) string

	meant   meaning
	params  []param
	body    []string
	helpers []string // declarations that only this function uses
	result  string   // the name of the variable that holds the URL
	locals  int
	chance
}

// Meant returns a result that says what the function means, and whether all its values are letters and digits.
func (f *Function) Meant(args []string) (result string, alphanumeric bool) {
	c := &call{args: args, alphanumeric: true}
	return f.meant(c), c.alphanumeric
}

// A call is one run of a function, as the oracle sees it.
type call struct {
	args         []string
	alphanumeric bool
	element      string // of the loop that is running
}

// A meaning computes text from a call's arguments.
type meaning func(*call) string

func constant(text string) meaning { return func(*call) string { return text } }

func (m meaning) then(f func(string) string) meaning {
	return func(c *call) string { return f(m(c)) }
}

func sequence(parts ...meaning) meaning {
	return func(c *call) string {
		var all strings.Builder
		for _, part := range parts {
			all.WriteString(part(c))
		}
		return all.String()
	}
}

// escaped percent-encodes all but letters, digits and the kept bytes.
func (m meaning) escaped(kept string) meaning {
	return func(c *call) string {
		var out []byte
		for _, b := range []byte(m(c)) {
			plain := '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
			c.alphanumeric = c.alphanumeric && plain
			if plain || strings.IndexByte(kept, b) >= 0 {
				out = append(out, b)
			} else {
				out = fmt.Appendf(out, "%%%02X", b)
			}
		}
		return string(out)
	}
}

// chance makes the generator's choices.
type chance struct{ *rand.Rand }

func (c chance) oneIn(n int) bool { return c.IntN(n) == 0 }

func pick[T any](c chance, choices ...T) T { return choices[c.IntN(len(choices))] }

type param struct {
	name, goType string
	domain
}

// param declares a parameter, and returns its name and its argument.
func (f *Function) param(name, goType string, values domain) (string, meaning) {
	i := len(f.params)
	if slices.ContainsFunc(f.params, func(p param) bool { return p.name == name }) {
		name = "p" + strconv.Itoa(i) + strings.ToUpper(name[:1]) + name[1:]
	}
	f.params = append(f.params, param{name, goType, values})
	return name, func(c *call) string { return c.args[i] }
}

// do adds statements. In them, $url. stands for that package, and $u for the variable that holds the URL.
func (f *Function) do(format string, args ...any) {
	f.body = append(f.body, fmt.Sprintf(format, args...))
}

// local declares a variable and returns its name.
func (f *Function) local(value string) string {
	f.locals++
	name := "v" + strconv.Itoa(f.locals)
	f.do(pick(f.chance, "%s := %s", "%s := %s", "var %s = %s")+f.remark(), name, value)
	return name
}

// declare adds a top-level declaration, whose name takes the place of the format's first verb.
func (f *Function) declare(format string, args ...any) string {
	name := "of" + f.Name + "n" + strconv.Itoa(len(f.helpers))
	f.helpers = append(f.helpers, fmt.Sprintf(format, append([]any{name}, args...)...))
	return name
}

// remark sometimes returns a comment for the end of a line.
func (f *Function) remark() string {
	if f.oneIn(12) {
		return " // remark " + strconv.Itoa(f.IntN(1000))
	}
	return ""
}

func newFunction(name string, c chance) *Function {
	f := &Function{Name: name, chance: c, Read: readURL, result: pick(c, "u", "u", "target", "link", "url")}
	if c.oneIn(4) {
		pick(c, scenarios...)(f)
	} else {
		f.assemble()
	}
	f.shadow()
	f.chooseCalls()
	return f
}

// shadow gives the function names that hide packages which it does not use itself.
func (f *Function) shadow() {
	uses := func(pkg string) bool { return strings.Contains(strings.Join(f.body, "\n"), "$"+pkg+".") }
	if uses(f.result) {
		f.result = "u"
	}
	name := pick(f.chance, "url", "strings", "fmt", "encodingrules", "neturl", "query")
	if f.oneIn(8) && !uses(name) && name != f.result && (name != "neturl" || !uses("url")) {
		f.param(name, "int", integers)
	}
}

func (f *Function) source() string {
	var params []string
	for _, p := range f.params {
		params = append(params, p.name+" "+p.goType)
	}
	body := strings.Join(f.body, "\n")
	if strings.Contains(body, "\n") || strings.Contains(body, "//") || !f.oneIn(3) {
		body = "\n" + body + "\n"
	}
	text := fmt.Sprintf("func %s(%s) string {%s}\n\n%s\n\n", f.Name, strings.Join(params, ", "), body, strings.Join(f.helpers, "\n\n"))
	return strings.NewReplacer("$url.", "$url.", "$u", f.result).Replace(text)
}
