package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// inspected notes a loop in which a validating function tests the bytes of its parameter.
func (w *walker) inspected(loop *ast.RangeStmt, value *shape.Shape) {
	if value.Kind == shape.KindParam && w.fn.sig.Results().Len() == 1 && w.fn.validates() && (byteLoop{w.Program, loop}).mayReject('&') {
		w.checked(loop.X, value, shape.Alphanumeric, nil)
	}
}

// A byteLoop is a range over a string.
type byteLoop struct {
	*Program
	*ast.RangeStmt
}

// mayReject reports whether some statement looks at the current byte, and is not plainly skipped for b.
func (l byteLoop) mayReject(b byte) bool {
	return slices.ContainsFunc(l.Body.List, func(stmt ast.Stmt) bool {
		if test, ok := stmt.(*ast.IfStmt); ok && test.Else == nil && !endsInBranch(test.Body) && l.is(test.Cond, b, false) {
			return false
		}
		reads := false
		ast.Inspect(stmt, func(n ast.Node) bool {
			e, _ := n.(ast.Expr)
			reads = reads || l.isCurrent(e)
			return !reads
		})
		return reads
	})
}

func endsInBranch(body *ast.BlockStmt) (ok bool) {
	if n := len(body.List); n > 0 {
		_, ok = body.List[n-1].(*ast.BranchStmt)
	}
	return ok
}

// isCurrent reports whether e is the loop's value, or its string at its index.
func (l byteLoop) isCurrent(e ast.Expr) bool {
	element, _ := e.(*ast.IndexExpr)
	return sameVariable(e, l.Value) || element != nil && sameVariable(element.X, l.X) && sameVariable(element.Index, l.Key)
}

// is reports whether a condition is certain to have the given value where the current byte is b.
func (l byteLoop) is(cond ast.Expr, b byte, value bool) bool {
	switch cond := ast.Unparen(cond).(type) {
	case *ast.UnaryExpr:
		return cond.Op == token.NOT && l.is(cond.X, b, !value)
	case *ast.BinaryExpr:
		switch cond.Op {
		case token.LAND, token.LOR:
			if value == (cond.Op == token.LOR) {
				return l.is(cond.X, b, value) || l.is(cond.Y, b, value)
			}
			return l.is(cond.X, b, value) && l.is(cond.Y, b, value)
		case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
			x, y := l.number(cond.X, b), l.number(cond.Y, b)
			return x != nil && y != nil && constant.Compare(x, cond.Op, y) == value
		}
	}
	return false
}

// number returns the value of a constant integer or of the current byte, and else nil.
func (l byteLoop) number(e ast.Expr, b byte) constant.Value {
	if l.isCurrent(e) {
		return constant.MakeInt64(int64(b))
	}
	if value := l.info.Types[e].Value; value != nil && value.Kind() == constant.Int {
		return value
	}
	return nil
}
