package working

import (
	"fmt"
	"go/format"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A writer spreads the steps of a program over functions and packages.
type writer struct {
	Program
	random     *rand.Rand
	packages   map[string]string // their declarations, by import path
	count      int               // of the steps so far
	onePackage bool              // no step moves on to another package
}

// write returns the program that takes some steps. After the first, its text also takes the steps aside.
func write(name string, layout uint64, steps, aside []snippet) Program {
	w := &writer{Program: Program{Name: name, Clear: true}, random: rand.New(rand.NewPCG(layout, 0)), packages: map[string]string{}}
	root := "working/" + name
	if w.onePackage = aside != nil; w.onePackage {
		w.declare(root, "var "+keptName+" string")
		steps[1].tags = slices.DeleteFunc(slices.Clone(steps[1].tags), func(tag string) bool { return tag == "inline" })
		steps[1].statements = "{\n" + w.step(root, aside) + "\n}\n" + steps[1].statements
	}
	w.declare(root, "func Run(string) {\n"+w.step(root, steps)+"\n}")
	w.Files = map[string]string{}
	for pkg := range w.packages {
		dir := strings.NewReplacer("working/", "", "example.com/", "_").Replace(pkg)
		w.Files[dir+"/a.go"] = w.source(pkg)
	}
	return w.Program
}

var (
	next       = regexp.MustCompile(`(?m)NEXT\((.*)\)$`)
	uniqueName = regexp.MustCompile(`(\.?)@([A-Z]\w*)`)
	variable   = regexp.MustCompile(`\bv\b`)
)

// step returns the statements that take the steps in a package.
func (w *writer) step(pkg string, steps []snippet) string {
	s, home := steps[0], pkg
	w.count++
	w.Steps, w.Clear = strings.TrimSpace(w.Steps+" "+s.name), w.Clear && !s.is("opaque")
	if s.declarations != "" && !strings.Contains(s.declarations, "NEXT") && !strings.Contains(s.declarations, keptName) {
		switch w.random.IntN(12) {
		case 0, 1, 2:
			home = fmt.Sprintf("working/%s/lib%d", w.Name, w.count)
		case 3:
			home, w.Clear = fmt.Sprintf("example.com/other/%s/far%d", w.Name, w.count), false
		}
	}
	exported, suffix := home != pkg || s.is("exported") || w.random.IntN(2) == 0, fmt.Sprint("_", w.Name, "_", w.count)
	expand := func(text, in string) string {
		text = uniqueName.ReplaceAllStringFunc(text, func(mention string) string {
			dot, name, _ := strings.Cut(mention, "@")
			switch {
			case in != home && dot == "" && s.declares(name):
				dot = path.Base(home) + "."
			case !exported:
				name = strings.ToLower(name)
			}
			return dot + name + suffix
		})
		return next.ReplaceAllStringFunc(text, func(call string) string { return w.handOn(in, next.FindStringSubmatch(call)[1], steps[1:]) })
	}
	w.declare(home, expand(s.declarations, home))
	return expand(s.statements, pkg)
}

// declares reports whether a name of the snippet is at the top level of its package, and no field or method.
func (s snippet) declares(name string) bool {
	return regexp.MustCompile(`(?m)^(func|type|var|const) @` + name + `\b`).MatchString(s.declarations)
}

// handOn returns the statements that take the steps with the value of an expression: in place, or in another function.
func (w *writer) handOn(pkg, value string, steps []snippet) string {
	name, qualifier := fmt.Sprint("step", w.count), ""
	switch choice := w.random.IntN(8); {
	case choice < 2 && steps[0].is("inline"):
		first := steps[0]
		first.statements = variable.ReplaceAllLiteralString(first.statements, value)
		return w.step(pkg, append([]snippet{first}, steps[1:]...))
	case choice < 5:
		return "{\nv := " + value + "\n" + w.step(pkg, steps) + "\n}"
	case choice == 5 && !w.onePackage:
		pkg, name, qualifier = fmt.Sprintf("working/%s/%s", w.Name, name), "Step", name+"."
	case choice == 6:
		name = fmt.Sprint("Step", w.count)
	}
	w.declare(pkg, "func "+name+"(v string) {\n"+w.step(pkg, steps)+"\n}")
	return qualifier + name + "(" + value + ")"
}

func (w *writer) declare(pkg, declarations string) { w.packages[pkg] += declarations + "\n\n" }

var standard = strings.Fields(`bufio bytes cmp container/list context crypto/hmac crypto/sha256 encoding/base64 encoding/csv encoding/gob
	encoding/hex encoding/json encoding/xml errors flag fmt hash/fnv html io iter log log/slog maps net/http net/http/httptest net/url os path
	path/filepath reflect regexp slices sort strconv strings sync sync/atomic text/template time unique unsafe`)

// source returns the file of a package, with the imports that it needs.
func (w *writer) source(pkg string) string {
	declarations, imports := w.packages[pkg], ""
	mentions := func(name string) bool { return regexp.MustCompile(`[^\w.]` + name).MatchString(declarations) }
	if mentions(`base\b`) {
		declarations += `var base = os.Getenv("BASE")`
	}
	candidates := standard[:len(standard):len(standard)]
	for other := range w.packages {
		candidates = append(candidates, other)
	}
	for _, other := range candidates {
		if name := path.Base(other); strings.Contains(declarations, name+".") && mentions(name+`\.[A-Z]`) {
			imports += fmt.Sprintf("%q\n", other)
		}
	}
	if imports != "" {
		imports = "import (\n" + imports + ")\n"
	}
	source := "package " + path.Base(pkg) + "\n" + imports + declarations
	formatted, err := format.Source([]byte(source))
	if err != nil {
		panic(fmt.Sprintf("%s: %v\n%s", w.Steps, err, source))
	}
	return string(formatted)
}
