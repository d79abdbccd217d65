package directive

import (
	"go/ast"
	"go/token"
)

// A layout knows which nodes start and end on each line of a file.
type layout struct {
	file   *token.File
	starts map[int][]ast.Node // outermost first
	ends   map[int]ast.Node   // the simple statement that ends there
	params map[*ast.Field]bool
}

func newLayout(file *token.File, syntax *ast.File) *layout {
	l := &layout{file, map[int][]ast.Node{}, map[int]ast.Node{}, map[*ast.Field]bool{}}
	ast.Inspect(syntax, func(n ast.Node) bool {
		switch n := n.(type) {
		case nil, *ast.CommentGroup:
			return false
		case *ast.FuncType:
			for _, field := range n.Params.List {
				l.params[field] = true
			}
		case *ast.AssignStmt, *ast.ReturnStmt, *ast.ExprStmt, *ast.ValueSpec:
			l.ends[l.line(n.End())] = n
		}
		l.starts[l.line(n.Pos())] = append(l.starts[l.line(n.Pos())], n)
		return true
	})
	return l
}

// line disregards //line directives.
func (l *layout) line(pos token.Pos) int { return l.file.PositionFor(pos, false).Line }

// subject returns the nodes that a comment is about: those on its line, or else on the line after its group.
func (l *layout) subject(comment *ast.Comment, group *ast.CommentGroup) []ast.Node {
	line := l.line(comment.Pos())
	if stmt := l.ends[line]; stmt != nil && l.line(stmt.Pos()) < line {
		return []ast.Node{stmt}
	}
	if nodes := l.starts[line]; nodes != nil {
		return nodes
	}
	return l.starts[l.line(group.End())+1]
}
