package fixes

import (
	"bytes"
	"go/ast"
	"go/token"
	"sort"
	"strings"
)

// siblings returns the list in which a statement stands, or nil.
func (f *file) siblings(stmt ast.Node) []ast.Stmt {
	switch parent := f.refs.Parent(stmt).(type) {
	case *ast.BlockStmt:
		return parent.List
	case *ast.CaseClause:
		return parent.Body
	case *ast.CommClause:
		if parent.Comm != stmt {
			return parent.Body
		}
	}
	return nil
}

// statement returns the statement around n before and after which others can be put, or nil.
func (f *file) statement(n ast.Node) ast.Stmt {
	for ; n != nil; n = f.refs.Parent(n) {
		if stmt, ok := n.(ast.Stmt); ok && f.siblings(stmt) != nil {
			return stmt
		}
	}
	return nil
}

// lineStatement is statement for one that starts its line.
func (f *file) lineStatement(n ast.Node) ast.Stmt {
	stmt := f.statement(n)
	for stmt != nil && !f.startsLine(f.offset(stmt.Pos())) {
		stmt = f.statement(f.refs.Parent(stmt))
	}
	return stmt
}

// statementIn returns the statement of a list that holds pos, or nil.
func statementIn(list []ast.Stmt, pos token.Pos) ast.Stmt {
	if stmt := firstEndingAfter(list, pos); stmt != nil && stmt.Pos() <= pos {
		return stmt
	}
	return nil
}

// following returns the statement after stmt in its list, or nil.
func (f *file) following(stmt ast.Stmt) ast.Stmt {
	return firstEndingAfter(f.siblings(stmt), stmt.End())
}

// preceding returns the statement before stmt in its list, or nil.
func (f *file) preceding(stmt ast.Stmt) ast.Stmt {
	list := f.siblings(stmt)
	if i := sort.Search(len(list), func(i int) bool { return list[i].Pos() >= stmt.Pos() }); i > 0 {
		return list[i-1]
	}
	return nil
}

func firstEndingAfter(list []ast.Stmt, pos token.Pos) ast.Stmt {
	if i := sort.Search(len(list), func(i int) bool { return list[i].End() > pos }); i < len(list) {
		return list[i]
	}
	return nil
}

// lineBefore returns the edit that puts statements before another.
func (f *file) lineBefore(stmt ast.Stmt, text string) edit {
	at := f.offset(stmt.Pos())
	if !f.startsLine(at) {
		return edit{start: at, end: at, text: text + "\n"}
	}
	at = f.lineStart(at)
	return edit{start: at, end: at, text: indented(text, f.indentation(stmt.Pos()))}
}

// lineAfter returns the edit that puts statements after another, whose comment stays with it.
func (f *file) lineAfter(stmt ast.Stmt, text string) edit {
	at := f.offset(stmt.End())
	if rest := bytes.TrimSpace(f.src[at:f.lineEnd(at)]); len(rest) > 0 && !bytes.HasPrefix(rest, []byte("//")) {
		return edit{start: at, end: at, text: "\n" + text, closing: true}
	}
	at = f.lineEnd(at)
	return edit{start: at, end: at, text: indented(text, f.indentation(stmt.Pos())), closing: true}
}

func indented(lines, indentation string) string {
	return indentation + strings.ReplaceAll(lines, "\n", "\n"+indentation) + "\n"
}

func (d *draft) insertBefore(stmt ast.Stmt, text string) {
	d.edits = append(d.edits, d.lineBefore(stmt, text))
}

func (d *draft) insertAfter(stmt ast.Stmt, text string) {
	d.edits = append(d.edits, d.lineAfter(stmt, text))
}

// remove deletes statements of one list, and reports whether each has its lines to itself.
// A comment after one stays.
func (d *draft) remove(stmts ...ast.Stmt) bool {
	var lines, beforeComments []edit
	for _, stmt := range stmts {
		e := d.span(stmt)
		rest := strings.TrimLeft(string(d.src[e.end:d.lineEnd(e.end)]), whiteSpace)
		switch {
		case d.siblings(stmt) == nil || !d.startsLine(e.start) || rest != "" && !startsComment(rest):
			return false
		case rest != "":
			beforeComments = append(beforeComments, edit{start: e.start, end: d.lineEnd(e.end) - len(rest)})
		default:
			lines = append(lines, edit{start: d.lineStart(e.start), end: d.lineEnd(e.end)})
		}
	}
	d.edits = append(d.edits, beforeComments...)
	lines, _ = normalized(lines)
	for _, e := range lines {
		// A blank line must not be left first in its block, or beside another.
		first := e.start <= d.offset(d.siblings(stmts[0])[0].Pos())
		if d.blankLine(e.end) && (first || d.blankLine(d.lineStart(e.start-1))) {
			e.end = d.lineEnd(e.end)
		}
		d.edits = append(d.edits, e)
	}
	return true
}

// terminates reports whether no statement after stmt is reached from it.
func terminates(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.BlockStmt:
		return len(stmt.List) > 0 && terminates(stmt.List[len(stmt.List)-1])
	case *ast.IfStmt:
		return terminates(stmt.Body) && terminates(stmt.Else)
	}
	_, returns := stmt.(*ast.ReturnStmt)
	return returns
}

// comesFirst reports whether stmt evaluates e exactly once, and before anything else that has an effect.
func (f *file) comesFirst(e ast.Expr, stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.DeclStmt:
	default:
		return false
	}
	first := true
	ast.Inspect(stmt, func(n ast.Node) bool {
		if logic, ok := n.(*ast.BinaryExpr); ok && (logic.Op == token.LAND || logic.Op == token.LOR) && contains(logic.Y, e) {
			first = false
		}
		if before, ok := n.(ast.Expr); ok && before.End() <= e.Pos() {
			first = first && (f.pure(before) || f.refs.Local(e) != nil)
			return false
		}
		return first && n != nil && n.Pos() <= e.Pos()
	})
	return first
}
