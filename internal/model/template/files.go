package template

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/verbs"
)

// unknown stands in a pattern for text that is only known at run time.
const unknown = "\x00"

// An embedding is a variable with a go:embed directive.
type embedding struct {
	v        types.Object
	name     *ast.Ident
	patterns []string
	files    []string
}

var embedPattern = shape.LazyRegexp("\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`|\\S+")

func (f *finder) findEmbeds(files []*ast.File) {
	for _, file := range files {
		for _, decl := range file.Decls {
			group, _ := decl.(*ast.GenDecl)
			if group == nil || group.Tok != token.VAR {
				continue
			}
			for _, spec := range group.Specs {
				spec := spec.(*ast.ValueSpec)
				if patterns := append(embedPatterns(group.Doc), embedPatterns(spec.Doc)...); patterns != nil && f.code.info.Defs[spec.Names[0]] != nil {
					f.embeds = append(f.embeds, &embedding{v: f.code.info.Defs[spec.Names[0]], name: spec.Names[0], patterns: patterns})
				}
			}
		}
	}
}

func embedPatterns(doc *ast.CommentGroup) (patterns []string) {
	if doc == nil {
		return nil
	}
	for _, comment := range doc.List {
		if list, ok := strings.CutPrefix(comment.Text, "//go:embed "); ok {
			for _, pattern := range embedPattern().FindAllString(list, -1) {
				if unquoted, err := strconv.Unquote(pattern); err == nil {
					pattern = unquoted
				}
				patterns = append(patterns, strings.TrimPrefix(pattern, "all:"))
			}
		}
	}
	return patterns
}

func (f *finder) embeddingOf(e ast.Expr) *embedding {
	obj := f.code.object(e)
	if i := slices.IndexFunc(f.embeds, func(embedded *embedding) bool { return embedded.v == obj }); i >= 0 {
		return f.embeds[i]
	}
	return nil
}

// embedded returns the paths of the files in an embedding.
func (f *finder) embedded(e *embedding) []string {
	for _, pattern := range e.patterns {
		files, folders := f.disk.glob(f.dirOf(e.name), pattern)
		for _, folder := range folders {
			files = append(files, f.disk.walk(folder)...)
		}
		e.files = append(e.files, files...)
	}
	e.patterns = nil
	return e.files
}

// A root is a folder of an embedding, or of the disk if that is nil.
type root struct {
	embedding *embedding
	dir       string // a pattern
}

// roots returns what a file system may be. A nil one is the working folder.
func (f *finder) roots(fsys ast.Expr, steps int) (roots []root) {
	if fsys == nil {
		return []root{{}}
	}
	for _, origin := range f.code.origins(fsys) {
		call, _ := origin.(*ast.CallExpr)
		switch embedded := f.embeddingOf(origin); {
		case embedded != nil:
			roots = append(roots, root{embedded, ""})
		case steps > 0 && f.code.isCall(origin, "net/http", "FS"):
			roots = append(roots, f.roots(call.Args[0], steps-1)...)
		case steps > 0 && f.code.isCall(origin, "io/fs", "Sub") && len(call.Args) == 2:
			for _, outer := range f.roots(call.Args[0], steps-1) {
				for _, dir := range f.code.patterns(call.Args[1], steps) {
					roots = append(roots, root{outer.embedding, path.Join(outer.dir, dir)})
				}
			}
		case f.code.isCall(origin, "os", "DirFS"):
			for _, dir := range f.code.patterns(call.Args[0], steps) {
				roots = append(roots, root{nil, dir})
			}
		default:
			roots = append(roots, root{nil, unknown})
		}
	}
	return roots[:min(len(roots), maxSteps)]
}

// patterns returns the texts that a file name can be, with unknown for what is not constant.
func (c *code) patterns(e ast.Expr, steps int) (texts []string) {
	if value := c.info.Types[e].Value; value != nil {
		return []string{c.text(e)}
	}
	if steps == 0 {
		return []string{unknown}
	}
	asked := question{e, steps}
	if obj := c.object(e); obj != nil {
		asked.about = obj
	}
	if texts, ok := c.texts[asked]; ok {
		return texts
	}
	for _, origin := range c.origins(e) {
		call, _ := origin.(*ast.CallExpr)
		sum, _ := origin.(*ast.BinaryExpr)
		list, _ := origin.(*ast.CompositeLit)
		switch {
		case c.info.Types[origin].Value != nil:
			texts = append(texts, c.text(origin))
		case sum != nil:
			texts = append(texts, product(c.patterns(sum.X, steps-1), "", c.patterns(sum.Y, steps-1))...)
		case list != nil:
			for _, element := range list.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					element = pair.Value
				}
				texts = append(texts, c.patterns(element, steps-1)...)
			}
		case c.isCall(origin, "path", "Join"), c.isCall(origin, "path/filepath", "Join"):
			joined := c.patterns(call.Args[0], steps-1)
			for _, arg := range call.Args[1:] {
				joined = product(joined, "/", c.patterns(arg, steps-1))
			}
			texts = append(texts, joined...)
		case c.isCall(origin, "fmt", "Sprintf") && c.text(call.Args[0]) != "":
			texts = append(texts, c.formatted(call, steps-1)...)
		case c.isCall(origin, "path/filepath", "Glob", "Abs", "Clean", "FromSlash"), c.isCall(origin, "io/fs", "Glob"):
			texts = append(texts, c.patterns(call.Args[len(call.Args)-1], steps-1)...)
		case !c.isCall(origin, "", "make"):
			texts = append(texts, unknown)
		}
		if len(texts) > maxOrigins {
			break
		}
	}
	slices.Sort(texts)
	c.texts[asked] = slices.Compact(texts)
	return c.texts[asked]
}

// A question is about an expression or a variable, with the steps that are left for it.
type question struct {
	about any
	steps int
}

func (c *code) formatted(call *ast.CallExpr, steps int) []string {
	format, texts, done := c.text(call.Args[0]), []string{""}, 0
	list, _ := verbs.Parse(format, 1)
	for _, verb := range list {
		values := []string{unknown}
		if verb.Letter == 's' && verb.Arg > 0 && verb.Arg < len(call.Args) {
			values = c.patterns(call.Args[verb.Arg], steps)
		}
		texts, done = product(texts, format[done:verb.Start], values), verb.End
	}
	return product(texts, format[done:], []string{""})
}

func product(starts []string, between string, ends []string) (texts []string) {
	for _, start := range starts {
		for _, end := range ends {
			if len(texts) < maxOrigins {
				texts = append(texts, start+between+end)
			}
		}
	}
	return texts
}

// match returns the files that a pattern names for the package in dir.
//
// The working folder is taken to be the package's or the module's. Where neither has the files, or their folder is
// not constant, they are the nearest files of the module whose paths end as the pattern does.
func (f *finder) match(from root, pattern, dir string) (files []string, how load) {
	pattern = path.Join(from.dir, pattern)
	exact := !strings.Contains(pattern, unknown)
	if from.embedding != nil {
		matcher := compile(regexp.QuoteMeta(filepath.ToSlash(dir))+"/", pattern)
		return matching(f.embedded(from.embedding), matcher, pattern), load{certain: exact, shared: from.embedding.v.Exported()}
	}
	f.FromDisk = true
	module := moduleOf(dir)
	if exact && !path.IsAbs(pattern) {
		for _, working := range []string{dir, module} {
			files, _ = f.disk.glob(working, pattern)
			if files = slices.DeleteFunc(files, func(file string) bool { return !strings.HasPrefix(file, module+string(filepath.Separator)) }); len(files) > 0 {
				return files, load{certain: true, shared: true}
			}
		}
	}
	end := strings.TrimLeft(pattern, unknown+"/")
	for strings.HasPrefix(end, "../") {
		end = end[len("../"):]
	}
	if !shape.SetOf(end).Within(shape.SetOf(unknown + "/*.")) {
		if !strings.Contains(pattern, "/") && strings.HasPrefix(pattern, unknown) || strings.HasPrefix(end, ".") {
			end = unknown + end
		}
		for matcher := compile(".*/", end); ; dir = filepath.Dir(dir) {
			if files = matching(f.disk.walk(dir), matcher, end); len(files) > 0 || dir == module {
				break
			}
		}
	}
	return files, load{shared: true, vague: shape.SetOf(strings.TrimSuffix(end, path.Ext(end))).Within(shape.SetOf(unknown + "/*"))}
}

// compile returns the expression for the paths that start as prefix says and go on as a pattern does.
func compile(prefix, pattern string) *regexp.Regexp {
	wildcards := strings.NewReplacer(unknown, ".*", `\*`, "[^/]*", `\?`, "[^/]", `\[\^`, "[^", `\[`, "[", `\]`, "]")
	matcher, _ := regexp.Compile("^" + prefix + wildcards.Replace(regexp.QuoteMeta(pattern)) + "$")
	return matcher
}

// matching returns the files that match. Where the end of the pattern is unknown, a file needs a template's extension.
func matching(files []string, matcher *regexp.Regexp, pattern string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		return matcher == nil || !matcher.MatchString(filepath.ToSlash(file)) || strings.HasSuffix(pattern, unknown) && !hasTemplateExtension(file)
	})
}

var templateExtensions = strings.Fields(".html .htm .gohtml .tmpl .tpl .gotmpl .gotpl .gotxt .template .txt .xml")

func hasTemplateExtension(file string) bool {
	return slices.Contains(templateExtensions, strings.ToLower(filepath.Ext(file)))
}
