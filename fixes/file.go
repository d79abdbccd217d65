package fixes

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"sort"
	"strconv"
)

// A file is a source file, with what the fixes chosen so far do to it.
type file struct {
	*Planner
	syntax      *ast.File
	tokens      *token.File
	src         []byte
	crlf        bool
	info        *types.Info
	imports     *imports
	allComments []*ast.Comment
	locals      map[string]bool // the names declared inside its declarations

	taken   editSet
	dropped map[types.Object]int // mentions that the fixes remove
	names   map[string]int       // variables that they declare
	asides  map[ast.Stmt]string  // the variable in which a fragment is set aside before a statement
}

// open returns nil if the file on disk is not the one that was parsed, as with cgo.
func (p *Planner) open(syntax *ast.File) *file {
	if syntax == nil || p.Pass.ReadFile == nil {
		return nil
	}
	tokens := p.Pass.Fset.File(syntax.FileStart)
	src, err := p.Pass.ReadFile(tokens.Name())
	if err != nil || len(src) != tokens.Size() {
		return nil
	}
	f := &file{Planner: p, syntax: syntax, tokens: tokens, src: src, info: p.Pass.TypesInfo, locals: map[string]bool{}}
	f.crlf = bytes.HasSuffix(src[:f.lineEnd(0)], []byte("\r\n"))
	for _, group := range syntax.Comments {
		f.allComments = append(f.allComments, group.List...)
	}
	f.imports = newImports(f)
	return f
}

func (f *file) reset() {
	f.taken, f.dropped, f.names, f.asides = editSet{}, map[types.Object]int{}, map[string]int{}, map[ast.Stmt]string{}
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
func (f *file) comments(from, to int) []*ast.Comment {
	at := func(offset int) int {
		return sort.Search(len(f.allComments), func(i int) bool { return f.offset(f.allComments[i].Pos()) >= offset })
	}
	return f.allComments[at(from):at(to)]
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

// resolves returns what a name means at pos, or nil.
func (f *file) resolves(name string, pos token.Pos) types.Object {
	scope := f.info.Scopes[f.syntax]
	if scope == nil {
		return nil
	}
	if inner := scope.Innermost(pos); inner != nil {
		scope = inner
	}
	_, obj := scope.LookupParent(name, pos)
	return obj
}

// freshName returns a name for a new variable that nothing in the file, and no other fix, declares.
func (f *file) freshName(base string) string {
	for {
		name := base
		if f.names[base]++; f.names[base] > 1 {
			name += strconv.Itoa(f.names[base])
		}
		if !f.declares(name) {
			return name
		}
	}
}

// declares reports whether the name means something anywhere in the file.
func (f *file) declares(name string) bool {
	return f.locals[name] || f.resolves(name, f.syntax.Package) != nil
}
