package edit

import (
	"bytes"
	"go/ast"
	"strings"
)

// InsertBefore puts lines of statements before another.
func (c *Change) InsertBefore(stmt ast.Stmt, text string) {
	f := c.File
	at, text := f.offset(stmt.Pos()), text+"\n"
	if f.StartsLine(stmt.Pos()) {
		at, text = f.lineStart(at), indented(text, f.Indentation(stmt.Pos()))
	}
	c.edits = append(c.edits, edit{start: at, end: at, text: text})
}

// InsertAfter puts lines of statements after another, whose comment stays with it.
func (c *Change) InsertAfter(stmt ast.Stmt, text string) {
	f := c.File
	at := f.offset(stmt.End())
	if endsLine(f.restOfLine(at)) {
		at, text = f.lineEnd(at), indented(text+"\n", f.Indentation(stmt.Pos()))
	} else {
		text = "\n" + text
	}
	c.edits = append(c.edits, edit{start: at, end: at, text: text, opened: stmt.Pos()})
}

func endsLine(rest []byte) bool { return len(rest) == 0 || bytes.HasPrefix(rest, []byte("//")) }

func indented(lines, indentation string) (text string) {
	for line := range strings.Lines(lines) {
		text += indentation + line
	}
	return text
}

// Remove deletes statements of one list, each of which must have its lines to itself. A comment after one stays.
func (c *Change) Remove(stmts ...ast.Stmt) {
	f := c.File
	var lines []edit
	for _, stmt := range stmts {
		end := f.offset(stmt.End())
		switch rest := f.restOfLine(end); {
		case f.tree.Siblings(stmt) == nil || !f.StartsLine(stmt.Pos()) || !endsLine(rest):
			c.Fail("")
			return
		case len(rest) > 0:
			c.edits = append(c.edits, edit{start: f.offset(stmt.Pos()), end: end + bytes.IndexByte(f.src[end:], '/')})
		default:
			lines = append(lines, f.lines(stmt))
		}
	}
	lines, _ = merge(lines)
	for _, e := range lines {
		// A blank line must not be left first in its block, or beside another.
		first := e.start <= f.offset(f.tree.Siblings(stmts[0])[0].Pos())
		if f.isBlank(e.end) && (first || f.isBlank(f.lineStart(e.start-1))) {
			e.end = f.lineEnd(e.end)
		}
		c.edits = append(c.edits, e)
	}
}

// keepComments moves the comments that the edits remove above the statement, as a last resort.
func (c *Change) keepComments() {
	for _, e := range c.edits {
		for _, comment := range c.File.comments(e.start, e.end) {
			if stmt := c.lineStatement(); stmt != nil {
				c.InsertBefore(stmt, comment.Text)
				c.LastResort = true
			} else {
				c.Fail("the repair would remove a comment")
			}
		}
	}
}

// lineStatement returns the statement around the change that starts its line, or nil.
func (c *Change) lineStatement() ast.Stmt {
	tree := c.File.tree
	stmt := tree.Statement(c.at)
	for stmt != nil && !c.File.StartsLine(stmt.Pos()) {
		stmt = tree.Statement(tree.Parent(stmt))
	}
	return stmt
}
