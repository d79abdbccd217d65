package fixes

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"sort"
	"strconv"

	"github.com/urllint/urllint/internal/model/refs"
)

// A file is a source file, with what the fixes chosen so far do to it.
type file struct {
	*plan
	syntax  *ast.File
	scope   *types.Scope
	tokens  *token.File
	src     []byte
	crlf    bool
	imports *imports

	refs       *refs.Index
	decl       ast.Decl         // that is being fixed
	visited    int              // declarations before it
	findingsIn map[ast.Decl]int // how many each declaration has

	declarations map[ast.Decl]declaration
	readCounts   map[types.Object]int // in those declarations
	uncounted    []ast.Decl           // holds all the others

	progress
}

// progress is what the fixes chosen so far do.
type progress struct {
	taken      editSet
	dropped    map[types.Object]int // the reads that they remove
	needed     map[*importSpec]bool // the imports that their new text mentions
	covered    map[extent]fix       // the findings that they repair along with their own
	namespaces map[ast.Decl]*namespace
	asides     map[ast.Stmt]asideNames // by their first statement
}

func newProgress() progress {
	return progress{
		taken: editSet{}, dropped: map[types.Object]int{}, needed: map[*importSpec]bool{},
		covered: map[extent]fix{}, namespaces: map[ast.Decl]*namespace{}, asides: map[ast.Stmt]asideNames{},
	}
}

// open returns nil if the file on disk is not the one that was parsed, as with cgo.
func (p *plan) open(syntax *ast.File) *file {
	scope := p.info.Scopes[syntax]
	if scope == nil || p.Pass.ReadFile == nil {
		return nil
	}
	tokens := p.Pass.Fset.File(syntax.FileStart)
	src, err := p.Pass.ReadFile(tokens.Name())
	if err != nil || len(src) != tokens.Size() {
		return nil
	}
	f := &file{
		plan: p, refs: p.Refs, syntax: syntax, scope: scope, tokens: tokens, src: src, findingsIn: map[ast.Decl]int{},
		declarations: map[ast.Decl]declaration{}, readCounts: map[types.Object]int{}, uncounted: syntax.Decls,
	}
	f.crlf = bytes.HasSuffix(src[:f.lineEnd(0)], []byte("\r\n"))
	f.imports = newImports(f)
	return f
}

// maxIndexed bounds the declarations that one index is asked about, since it keeps a link for each of their nodes.
const maxIndexed = 256

// moveTo notes that n is fixed next.
func (f *file) moveTo(n ast.Node) {
	if decl := f.refs.Decl(n.Pos()); decl != f.decl {
		if f.decl, f.visited = decl, f.visited+1; f.visited%maxIndexed == 0 {
			f.refs = refs.New(f.Pass.Files, f.info)
		}
	}
}

func (f *file) offset(pos token.Pos) int { return f.tokens.Offset(pos) }

func (f *file) holds(n ast.Node) bool {
	return f.syntax.FileStart <= n.Pos() && n.End() <= f.syntax.FileEnd
}

// span returns the edit that deletes n.
func (f *file) span(n ast.Node) edit { return edit{start: f.offset(n.Pos()), end: f.offset(n.End())} }

func (f *file) text(n ast.Node) string { return string(f.src[f.offset(n.Pos()):f.offset(n.End())]) }

func (f *file) line(pos token.Pos) int { return f.tokens.PositionFor(pos, false).Line }

func (f *file) lineStart(offset int) int {
	return f.offset(f.tokens.LineStart(f.line(f.tokens.Pos(max(offset, 0)))))
}

// lineEnd returns the offset after the line's newline.
func (f *file) lineEnd(offset int) int {
	if next := f.line(f.tokens.Pos(offset)) + 1; next <= f.tokens.LineCount() {
		return f.offset(f.tokens.LineStart(next))
	}
	return len(f.src)
}

// startsLine reports whether only indentation comes before an offset on its line.
func (f *file) startsLine(offset int) bool {
	return len(bytes.TrimLeft(f.src[f.lineStart(offset):offset], " \t")) == 0
}

// beforeNewline returns the offset of the newline that ends at offset.
func (f *file) beforeNewline(offset int) int {
	return len(bytes.TrimSuffix(bytes.TrimSuffix(f.src[:offset], []byte("\n")), []byte("\r")))
}

func (f *file) blankLine(offset int) bool {
	return offset < len(f.src) && len(bytes.TrimSpace(f.src[offset:f.lineEnd(offset)])) == 0
}

// indentation returns the white space at the start of the line of pos.
func (f *file) indentation(pos token.Pos) string {
	line := f.src[f.lineStart(f.offset(pos)):f.offset(pos)]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// comments returns the comments that start between two offsets.
func (f *file) comments(from, to int) (found []*ast.Comment) {
	groups := f.syntax.Comments
	for _, group := range groups[sort.Search(len(groups), func(i int) bool { return f.offset(groups[i].List[len(groups[i].List)-1].Pos()) >= from }):] {
		for _, comment := range group.List {
			if at := f.offset(comment.Pos()); at >= to {
				return found
			} else if at >= from {
				found = append(found, comment)
			}
		}
	}
	return found
}

func (f *file) commented(from, to int) bool { return len(f.comments(from, to)) > 0 }

// literalOffset returns where byte index of a string literal's value is spelled.
func (f *file) literalOffset(lit *ast.BasicLit, index int) int {
	start := f.offset(lit.Pos()) + 1
	if lit.Value[0] == '`' {
		for ; index > 0 || f.src[start] == '\r'; start++ {
			if f.src[start] != '\r' {
				index--
			}
		}
		return start
	}
	rest := lit.Value[1:]
	for index > 0 {
		r, multibyte, tail, err := strconv.UnquoteChar(rest, lit.Value[0])
		if err != nil {
			break
		}
		if index--; multibyte {
			index -= len(string(r)) - 1
		}
		rest = tail
	}
	return start + len(lit.Value) - 1 - len(rest)
}
