package trail

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/refs"
)

// misreadRawPath finds a RawPath that is taken for the encoded path, although it is empty unless the path is encoded
// in an unusual way. Code that calls EscapedPath knows the difference.
func (p slipFinder) misreadRawPath(read *ast.SelectorExpr) (slip Slip, ok bool) {
	fn := p.outline(read)
	if !p.isURLField(read, "RawPath") || p.function(read) == nil || p.valueOf(read) != nil || fn.mentions("EscapedPath") || !p.isTaken(read) {
		return 0, false
	}
	if !fn.testsRawPath {
		return RawPathEmpty, !fn.lastPath.IsValid() && !fn.sets("RawPath")
	}
	// The two agree again if one of them is escaped, or is decoded for anything but the Path of a new RawPath.
	// The RoutePath of chi is meant to hold either.
	agree := fn.mentions("PathEscape", "RoutePath") || fn.mentions("PathUnescape", "QueryUnescape") && !fn.sets("RawPath")
	return RawOrDecoded, !agree && p.alternatesWithPath(read)
}

// isTaken reports whether the text of a RawPath is used, and not only tested, logged or kept under that name.
func (x syntax) isTaken(read ast.Expr) bool {
	switch parent := x.refs.Parent(read).(type) {
	case *ast.UnaryExpr:
		return false
	case *ast.BinaryExpr:
		return parent.Op == token.ADD
	case *ast.CallExpr:
		name := nameOf(parent.Fun)
		return !guess.Logger(name) && !slices.Contains([]string{"len", "Contains", "ContainsAny"}, name)
	case *ast.KeyValueExpr:
		return nameOf(parent.Key) != "RawPath" && x.constant(parent.Key) == ""
	case *ast.AssignStmt:
		return nameOf(parent.Lhs[0]) != "RawPath"
	}
	return true
}

// isTested reports whether a RawPath, or the variable that gets it, is compared or measured.
func (x syntax) isTested(read ast.Expr) bool {
	tests := func(parent ast.Node) bool {
		comparison, _ := parent.(*ast.BinaryExpr)
		call, _ := parent.(*ast.CallExpr)
		return comparison != nil && comparison.Op != token.ADD ||
			call != nil && (nameOf(call) == "len" || x.calleeName(call) == "cmp.Or")
	}
	return tests(x.refs.Parent(read)) || slices.ContainsFunc(x.mentionsOfHolder(read), func(ref refs.Ref) bool { return tests(ref.Parent) })
}

// alternatesWithPath reports whether a Path takes the place of a RawPath: in its variable, as a result or in cmp.Or.
func (p slipFinder) alternatesWithPath(read ast.Expr) bool {
	isPath := func(e ast.Expr) bool { return e != nil && p.isURLField(e, "Path") }
	switch parent := p.refs.Parent(read).(type) {
	case *ast.CallExpr:
		return p.calleeName(parent) == "cmp.Or" && slices.ContainsFunc(parent.Args, isPath)
	case *ast.ReturnStmt:
		return has(p.function(read), func(other *ast.ReturnStmt) bool { return slices.ContainsFunc(other.Results, isPath) })
	}
	return slices.ContainsFunc(p.mentionsOfHolder(read), func(ref refs.Ref) bool { return isPath(p.valueOf(ref.Ident)) })
}

// mentionsOfHolder returns the mentions of the local variable to which e is assigned, if there is one.
func (x syntax) mentionsOfHolder(e ast.Expr) []refs.Ref {
	targets, values := refs.Sides(x.refs.Parent(e))
	if i := slices.Index(values, e); i >= 0 && i < len(targets) && x.refs.Local(targets[i]) != nil {
		return x.refs.Of(x.refs.Local(targets[i]))
	}
	return nil
}
