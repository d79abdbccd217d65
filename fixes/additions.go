package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// probe returns the statement that looks for a '?' in url last before stmt ends, in a list that also holds stmt, or nil.
func (f *file) probe(url *types.Var, stmt ast.Stmt) ast.Stmt {
	if stmt == nil {
		return nil
	}
	all := f.refs.Of(url)
	end := len(all) - len(f.refsFrom(url, stmt.End()))
	for _, ref := range slices.Backward(all[max(0, end-shape.Budget):end]) {
		if !f.isProbe(ref) {
			continue
		}
		probe := f.statement(ref.Ident)
		for probe != nil && statementIn(f.siblings(probe), stmt.Pos()) == nil {
			probe = f.statement(f.refs.Parent(probe))
		}
		return probe
	}
	return nil
}

// isProbe reports whether a mention only searches the string, as strings.Contains does.
func (f *file) isProbe(ref refs.Ref) bool {
	call, _ := ref.Parent.(*ast.CallExpr)
	if call == nil {
		return false
	}
	result, _ := f.info.TypeOf(call).(*types.Basic)
	return strings.HasPrefix(f.calleeName(call), "strings.") && result != nil && result.Info()&types.IsString == 0
}

// additions finds the statements, from first on, that do nothing with url but search it and add to it.
// It reports whether the fragment can be set aside for them.
func (f *file) additions(url *types.Var, first ast.Stmt, site ast.Expr) (a aside, ok bool) {
	a = aside{url: url, first: first}
	if first == nil || url.Pos() > first.Pos() || !isPlainString(url.Type()) {
		return a, false
	}
	list, mentions := f.siblings(first), f.refsFrom(url, first.Pos())
	for _, ref := range mentions[:min(len(mentions), shape.Budget)] {
		stmt, sum := statementIn(list, ref.Ident.Pos()), f.wholeSum(ref.Ident)
		if site != nil && contains(site, ref.Ident) && !f.isProbe(ref) {
			sum = site
		}
		extends := sum == site || sum != ref.Ident && sum.Pos() == ref.Ident.Pos()
		switch {
		case stmt == nil:
			return a, a.last == nil || !jumps(list, a)
		case f.isProbe(ref):
		case f.appendsTo(ref, site), extends && f.holder(sum) == url:
			a.last = stmt
		case extends && f.isFinal(sum):
			a.last, a.results = stmt, append(a.results, sum)
		default:
			endsCleanly := a.last != stmt && !extends
			return a, a.last == nil || endsCleanly && !jumps(list, a)
		}
	}
	return a, a.last == nil || !jumps(list, a)
}

// appendsTo reports whether a mention is the left side of u += x or of u = u + x.
func (f *file) appendsTo(ref refs.Ref, site ast.Expr) bool {
	assign, _ := ref.Parent.(*ast.AssignStmt)
	if assign == nil || !ref.Write || len(assign.Lhs) != 1 {
		return false
	}
	sum := terms(assign.Rhs[0])
	startsWithItself := len(sum) > 1 && f.refs.Local(sum[0]) == f.refs.Local(ref.Ident)
	return assign.Tok == token.ADD_ASSIGN || assign.Rhs[0] == site || startsWithItself
}

// isFinal reports whether nothing more is added to the string that e makes.
func (f *file) isFinal(e ast.Expr) bool {
	v := f.holder(e)
	return v == nil || !slices.ContainsFunc(f.refsFrom(v, e.End()), func(ref refs.Ref) bool {
		return f.appendsTo(ref, nil) || f.wholeSum(ref.Ident) != ref.Ident
	})
}

// jumps reports whether control can leave an aside in its middle, for code that reads the URL.
func jumps(list []ast.Stmt, a aside) bool {
	for stmt := a.first; stmt != nil && stmt.Pos() <= a.last.Pos(); stmt = firstEndingAfter(list, stmt.End()) {
		_, loops := stmt.(*ast.RangeStmt)
		if has(stmt, func(jump *ast.BranchStmt) bool { return !loops || jump.Label != nil }) ||
			a.url.Kind() == types.ResultVar && has(stmt, func(exit *ast.ReturnStmt) bool { return exit.Results == nil }) {
			return true
		}
	}
	return false
}

// outlives reports whether the variable may be read after an aside.
func (f *file) outlives(a aside) bool {
	return !terminates(a.last) && (len(a.results) == 0 || f.readAfter(a.url, a.last))
}
