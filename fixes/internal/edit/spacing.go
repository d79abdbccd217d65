package edit

import (
	"go/ast"
	"go/format"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// maxRespaced bounds the text that is formatted for one change.
const maxRespaced = 4 << 10

// An origin is where a byte of changed text comes from: an offset in the text of an edit, or else in the source.
type origin struct {
	edit   *edit
	offset int
}

// respace gives each '+' in the changed expression the spaces that gofmt would.
// They depend on the calls around it: f(a + b), but f(x, a+b).
func (c *Change) respace() {
	f, n := c.File, c.at
	for ; spacesItsParts(f.tree.Parent(n)) && n.End()-n.Pos() <= maxRespaced; n = f.tree.Parent(n) {
	}
	if n.End()-n.Pos() > maxRespaced {
		return
	}
	text, origins := c.preview(f.offset(n.Pos()), f.offset(n.End()))
	have := pluses(text)
	if have == nil {
		return
	}
	formatted, err := format.Source(text)
	want := pluses(formatted)
	if err != nil || len(have) != len(want) {
		return
	}
	var inSource []edit
	splice := func(at origin, skip, remove int, text string) {
		e := edit{start: at.offset + skip, end: at.offset + skip + remove, text: text}
		if at.edit != nil {
			at.edit.text = at.edit.text[:e.start] + text + at.edit.text[e.end:]
		} else if f.offset(c.at.Pos()) <= e.start && e.end <= f.offset(c.at.End()) && !f.taken.clashes(e) {
			inSource = append(inSource, e)
		}
	}
	for n, i := range slices.Backward(have) {
		for _, side := range []int{+1, -1} {
			if is, should := text[i+side], formatted[want[n]+side]; is == ' ' && should > ' ' {
				splice(origins[i+side], 0, 1, "")
			} else if is > ' ' && should == ' ' {
				splice(origins[i], max(side, 0), 0, " ")
			}
		}
	}
	c.edits = append(c.edits, inSource...)
}

// spacesItsParts reports whether the spacing of an expression depends on having n as its parent.
func spacesItsParts(n ast.Node) bool {
	switch n.(type) {
	case *ast.CompositeLit, *ast.KeyValueExpr:
		return false
	case ast.Expr, *ast.AssignStmt:
		return true
	}
	return false
}

// preview returns the text between two offsets after the edits in it, and where each byte comes from.
func (c *Change) preview(from, to int) (text []byte, origins []origin) {
	keepUpTo := func(end int) {
		for ; from < end; from++ {
			text, origins = append(text, c.File.src[from]), append(origins, origin{nil, from})
		}
	}
	for i, e := range c.edits {
		if from <= e.start && e.end <= to && !strings.HasSuffix(e.text, "\n") { // lines of new statements are spaced already
			keepUpTo(e.start)
			for j := range len(e.text) {
				text, origins = append(text, e.text[j]), append(origins, origin{&c.edits[i], j})
			}
			from = e.end
		}
	}
	keepUpTo(to)
	return text, origins
}

// pluses returns the offsets of the '+' operators inside code.
func pluses(code []byte) (offsets []int) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	s.Init(file, code, nil, 0)
	for pos, kind, _ := s.Scan(); kind != token.EOF; pos, kind, _ = s.Scan() {
		if at := file.Offset(pos); kind == token.ADD && 0 < at && at+1 < len(code) {
			offsets = append(offsets, at)
		}
	}
	return offsets
}
