package syntax

import (
	"go/ast"
	"go/token"
	"sort"
)

// Siblings returns the list in which a statement stands, or nil.
func (t *Tree) Siblings(stmt ast.Node) []ast.Stmt {
	switch parent := t.Parent(stmt).(type) {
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

// Statement returns the statement around n before and after which others can be put, or nil.
func (t *Tree) Statement(n ast.Node) ast.Stmt {
	for ; n != nil; n = t.Parent(n) {
		switch stmt := n.(type) {
		case *ast.CaseClause, *ast.CommClause:
		case ast.Stmt:
			if t.Siblings(stmt) != nil {
				return stmt
			}
		}
	}
	return nil
}

// Assignment returns n if it assigns to one target, and other statements can be put before and after it. Otherwise it returns nil.
func (t *Tree) Assignment(n ast.Node) *ast.AssignStmt {
	if assign, ok := n.(*ast.AssignStmt); ok && len(assign.Lhs) == 1 && t.Siblings(assign) != nil {
		return assign
	}
	return nil
}

// Next returns the statement after stmt in its list, or nil.
func (t *Tree) Next(stmt ast.Stmt) ast.Stmt {
	if list := t.Siblings(stmt); len(list) > 0 && list[len(list)-1] != stmt {
		return list[search(list, stmt.End())]
	}
	return nil
}

// Previous returns the statement before stmt in its list, or nil.
func (t *Tree) Previous(stmt ast.Stmt) ast.Stmt {
	if list := t.Siblings(stmt); len(list) > 0 && list[0] != stmt {
		return list[search(list, stmt.Pos())-1]
	}
	return nil
}

// StatementAt returns the statement of a list that holds pos, or nil.
func StatementAt(list []ast.Stmt, pos token.Pos) ast.Stmt {
	if i := search(list, pos); i < len(list) && list[i].Pos() <= pos {
		return list[i]
	}
	return nil
}

// search returns the index of the first statement that ends after pos.
func search(list []ast.Stmt, pos token.Pos) int {
	return sort.Search(len(list), func(i int) bool { return list[i].End() > pos })
}

// OnlyStatement returns the statement of a block that has one, or nil.
func OnlyStatement(stmt ast.Stmt) ast.Stmt {
	if block, _ := stmt.(*ast.BlockStmt); block != nil && len(block.List) == 1 {
		return block.List[0]
	}
	return nil
}

// Returns reports whether every path through stmt ends in a return.
func Returns(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case *ast.BlockStmt:
		return len(stmt.List) > 0 && Returns(stmt.List[len(stmt.List)-1])
	case *ast.IfStmt:
		return Returns(stmt.Body) && Returns(stmt.Else)
	}
	_, returns := stmt.(*ast.ReturnStmt)
	return returns
}

// ComesFirst reports whether stmt evaluates e exactly once, and before anything else that has an effect.
func (t *Tree) ComesFirst(e ast.Expr, stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.DeclStmt:
	default:
		return false
	}
	return !Has(stmt, func(other ast.Expr) bool {
		logic, _ := other.(*ast.BinaryExpr)
		skips := logic != nil && (logic.Op == token.LAND || logic.Op == token.LOR) && Contains(logic.Y, e)
		return skips || other.End() <= e.Pos() && t.Local(e) == nil && !t.Pure(other)
	})
}
