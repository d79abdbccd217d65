package refs

import (
	"go/ast"
	"go/token"
	"slices"
)

// Comments returns the text of the comment on or above the line of pos, and of that on the function around it.
func (x *Index) Comments(fset *token.FileSet, pos token.Pos) []string {
	decl, ok := x.Decl(pos).(*ast.FuncDecl)
	if !ok {
		return nil
	}
	line := func(pos token.Pos) int { return fset.PositionFor(pos, false).Line }
	comments := x.File(pos).Comments
	after, _ := slices.BinarySearchFunc(comments, line(pos)+1, func(group *ast.CommentGroup, n int) int { return line(group.Pos()) - n })
	if after > 0 && line(comments[after-1].End()) >= line(pos)-1 {
		return []string{comments[after-1].Text(), decl.Doc.Text()}
	}
	return []string{decl.Doc.Text()}
}
