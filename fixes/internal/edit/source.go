package edit

import (
	"bytes"
	"go/ast"
	"go/token"
	"sort"
	"strconv"
)

// A source is the text of a file.
type source struct {
	syntax *ast.File
	tokens *token.File
	src    []byte
}

// Holds reports whether n is in the file.
func (s *source) Holds(n ast.Node) bool {
	return s.syntax.FileStart <= n.Pos() && n.End() <= s.syntax.FileEnd
}

// Text returns n as the file spells it.
func (s *source) Text(n ast.Node) string { return string(s.src[s.offset(n.Pos()):s.offset(n.End())]) }

// OneLine reports whether two positions are on the same line.
func (s *source) OneLine(from, to token.Pos) bool { return s.line(from) == s.line(to) }

// StartsLine reports whether only indentation comes before pos on its line.
func (s *source) StartsLine(pos token.Pos) bool {
	return s.lineStart(s.offset(pos))+len(s.Indentation(pos)) == s.offset(pos)
}

// Indentation returns the white space at the start of the line of pos.
func (s *source) Indentation(pos token.Pos) string {
	line := s.src[s.lineStart(s.offset(pos)):s.offset(pos)]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// InLiteral returns the position at which a string literal of the file spells byte index of its value.
func (s *source) InLiteral(lit *ast.BasicLit, index int) token.Pos {
	if lit.Value[0] == '`' { // its value leaves out carriage returns
		at := s.offset(lit.Pos()) + 1
		for ; at < len(s.src) && (index > 0 || s.src[at] == '\r'); at++ {
			if s.src[at] != '\r' {
				index--
			}
		}
		return lit.Pos() + token.Pos(at-s.offset(lit.Pos()))
	}
	rest := lit.Value[1:]
	for index > 0 {
		r, multibyte, tail, err := strconv.UnquoteChar(rest, lit.Value[0])
		if err != nil {
			break
		}
		if index, rest = index-1, tail; multibyte {
			index -= len(string(r)) - 1
		}
	}
	return lit.Pos() + token.Pos(len(lit.Value)-len(rest))
}

func (s *source) offset(pos token.Pos) int { return s.tokens.Offset(pos) }

func (s *source) line(pos token.Pos) int { return s.tokens.PositionFor(pos, false).Line }

func (s *source) lineStart(offset int) int {
	return s.offset(s.tokens.LineStart(s.line(s.tokens.Pos(max(offset, 0)))))
}

// lineEnd returns the offset after the line's newline.
func (s *source) lineEnd(offset int) int {
	if next := s.line(s.tokens.Pos(offset)) + 1; next <= s.tokens.LineCount() {
		return s.offset(s.tokens.LineStart(next))
	}
	return len(s.src)
}

// lines returns the edit that deletes the lines of n.
func (s *source) lines(n ast.Node) edit {
	return edit{start: s.lineStart(s.offset(n.Pos())), end: s.lineEnd(s.offset(n.End()))}
}

// withNextByte returns an edit that also rewrites the byte after it as it is. A line ending counts as one byte.
func (s *source) withNextByte(e edit) edit {
	next := min(e.end+1, len(s.src))
	if bytes.HasPrefix(s.src[e.end:], []byte("\r\n")) {
		next++
	}
	e.end, e.text = next, e.text+string(s.src[e.end:next])
	return e
}

// beforeNewline returns the offset of the newline that ends at offset.
func (s *source) beforeNewline(offset int) int {
	return len(bytes.TrimSuffix(bytes.TrimSuffix(s.src[:offset], []byte("\n")), []byte("\r")))
}

// restOfLine returns what follows an offset on its line, without the white space around it.
func (s *source) restOfLine(offset int) []byte {
	return bytes.TrimSpace(s.src[offset:s.lineEnd(offset)])
}

func (s *source) isBlank(offset int) bool {
	return offset < len(s.src) && len(s.restOfLine(offset)) == 0
}

// comments returns the comments that start between two offsets.
func (s *source) comments(from, to int) (found []*ast.Comment) {
	groups := s.syntax.Comments
	for _, group := range groups[sort.Search(len(groups), func(i int) bool { return s.offset(groups[i].End()) > from }):] {
		for _, comment := range group.List {
			if at := s.offset(comment.Pos()); at >= to {
				return found
			} else if at >= from {
				found = append(found, comment)
			}
		}
	}
	return found
}
