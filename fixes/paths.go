package fixes

import (
	"go/ast"
	"go/types"
	"path"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// setRawPath stores an encoded path where it belongs, and its decoded form beside it.
func (d *draft) setRawPath(u *shape.Use) {
	d.describe("Set RawPath, and Path from it")
	assign := u.Node.(*ast.AssignStmt)
	field := assign.Lhs[0].(*ast.SelectorExpr)
	if d.siblings(assign) == nil {
		d.fail("")
	}
	owner := d.copyOf(field.X, assign.Pos())
	if d.reliesOnEncodedPath(assign, owner) {
		d.fail("what reads Path next may expect it encoded")
	}
	d.replace(field.Sel.Pos(), field.Sel.End(), "RawPath")
	d.insertAfter(assign, owner+".Path, _ = "+d.qualify("net/url", "PathUnescape", assign.Pos())+"("+owner+".RawPath)")
}

// reliesOnEncodedPath reports whether assign gives a URL's Path its own EscapedPath, or that Path is mentioned afterwards.
func (f *file) reliesOnEncodedPath(assign *ast.AssignStmt, owner string) bool {
	value := assign.Rhs[0]
	return has(f.refs.Decl(assign.Pos()), func(e *ast.SelectorExpr) bool {
		isValue := e.Sel.Name == "EscapedPath" && ast.Unparen(value).Pos() == e.Pos() && len(terms(value)) == 1
		isLater := e.Sel.Name == "Path" && e.Pos() > assign.End()
		return (isValue || isLater) && f.text(e.X) == owner
	})
}

// joinURL takes the URL out of a call of path.Join.
func (d *draft) joinURL(u *shape.Use) {
	join := u.Node.(*ast.CallExpr)
	if len(join.Args) < 2 || join.Ellipsis.IsValid() || d.needsParentheses(join) {
		d.fail("")
		return
	}
	d.describe("Join only the path")
	var trim wrapper
	if base := d.constantText(join.Args[0]); base == "" || strings.HasSuffix(base, "/") {
		trim = wrapper{d.qualify("strings", "TrimSuffix", join.Pos()) + "(", `, "/")`}
	}
	d.replace(join.Pos(), join.Args[0].Pos(), trim.before)
	if lit, ok := join.Args[1].(*ast.BasicLit); ok && len(join.Args) == 2 && !d.wrapOnly && d.copiable(lit) {
		d.closeWith(join.Args[0].End(), join.End(), trim.after+" + "+quote(path.Join("/", d.constantText(lit))))
		return
	}
	d.replace(join.Args[0].End(), join.Args[1].Pos(), trim.after+" + "+d.qualify("path", "Join", join.Pos())+`("/", `)
}

// useEscapedPath replaces u.Path by u.EscapedPath(), which also keeps an escaped slash.
func (d *draft) useEscapedPath(r Repair) bool {
	op := r.Spot.Operand
	selector, _ := ast.Unparen(op.Expr).(*ast.SelectorExpr)
	asItIs := op.Role == shape.Piece && isPlainVerb(op.Verb.Text) && !d.Layout.InFormat(op.Expr)
	if !d.isURLPath(selector) || !asItIs || !inPath(r.Spot) {
		return false
	}
	d.escapable(r)
	d.describe("Use the escaped path")
	d.replace(selector.Sel.Pos(), selector.Sel.End(), "EscapedPath()")
	return true
}

// isOneSegment reports whether a repair escapes a value in a path that has no slashes to keep.
func (f *file) isOneSegment(r Repair) bool {
	if r.Kind != Escape || !f.onlyIn(r, func(s *parts.Spot) bool { return s.Part == parts.Path }) {
		return false
	}
	value := ast.Unparen(r.Spot.Operand.Expr)
	if v := f.refs.Local(value); v != nil && len(f.writes(v)) == 1 {
		value = f.assignedTo(f.writes(v)[0])
	}
	if call, ok := value.(*ast.CallExpr); ok {
		if fn, ok := typeutil.Callee(f.info, call).(*types.Func); ok {
			if entry := known.LibraryOf(fn.Pkg()).Lookup(fn, ""); entry != nil && entry.Base {
				return true
			}
		}
	}
	return !r.Spot.Content.Bytes.Has('/')
}

func (f *file) isURLPath(field *ast.SelectorExpr) bool {
	return field != nil && field.Sel.Name == "Path" && known.Is(f.info.TypeOf(field.X), "net/url", "URL")
}

// inPath reports whether a value is in a URL's path, or is the path that a reference starts with.
func inPath(s *parts.Spot) bool {
	return s.Part == parts.Path || s.Part <= parts.Host && s.Content.Is(shape.RequestPath|shape.FilePath, shape.Decoded)
}
