package form

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/fixes/internal/syntax"
)

// unescape decodes text where it is taken from its URL. Text with a malformed escape stays as it is.
//
//	name := c.Params("name")
//	name := c.Params("name"); if decoded, err := url.PathUnescape(name); err == nil { name = decoded }
func unescape(f *Fix, r Repair) {
	piece, decoder := r.Spot.Operand.Expr, "PathUnescape"
	if r.Kind == UnescapeQuery {
		decoder = "QueryUnescape"
	}
	f.describe("Decode with url." + decoder)
	decode := func(text string, at token.Pos) string {
		owner, _, _ := strings.Cut(strings.TrimLeft(text, "(*"), ".")
		f.require(owner != "decoded" && owner != "err", "")
		call := f.Qualify("net/url", decoder, at) + "(" + text + ")"
		return "if decoded, err := " + call + "; err == nil {\n\t" + text + " = decoded\n}"
	}
	switch holder, stmt := holderOf(f, piece), f.Tree.Statement(piece); {
	case !f.require(stmt != nil, ""):
	case holder == nil:
		if f.require(syntax.IsString(f.Tree.Info.TypeOf(piece)) && canGoFirst(f, piece, stmt) && f.File.OneLine(piece.Pos(), piece.End()), "") {
			name := f.NewVariable(nameFor(f, piece), stmt)
			f.InsertBefore(stmt, name+" := "+f.Move(piece, stmt.Pos())+"\n"+decode(name, stmt.Pos()))
			f.Replace(piece.Pos(), piece.End(), name)
		}
	case f.Tree.Parent(holder) == ast.Node(stmt) && bodyOf(f, stmt, holder) == nil:
		f.InsertAfter(stmt, decode(f.File.Text(holder), stmt.End()))
	default:
		if body := bodyOf(f, stmt, holder); f.require(len(body) > 0, "") {
			f.InsertBefore(body[0], decode(f.File.Text(holder), body[0].Pos()))
		}
	}
}

// canGoFirst reports whether a piece can be evaluated before its statement.
// An accessor such as c.Params("name") has no effect, so it may overtake other calls.
func canGoFirst(f *Fix, piece ast.Expr, stmt ast.Stmt) bool {
	call, _ := piece.(*ast.CallExpr)
	if call == nil || !f.Tree.Pure(call.Fun) || slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return f.Tree.Constant(arg) == "" }) {
		return f.Tree.ComesFirst(piece, stmt)
	}
	if test, ok := stmt.(*ast.IfStmt); ok && test.Init != nil && syntax.Contains(test.Init, piece) {
		stmt = test.Init
	}
	switch stmt.(type) {
	case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt:
		return !syntax.Has(stmt, func(e *ast.BinaryExpr) bool { return e.Op == token.LAND || e.Op == token.LOR })
	}
	return false
}

// holderOf returns the string variable or field that gets the value of e, which may be e itself, or nil.
func holderOf(f *Fix, e ast.Expr) (holder ast.Expr) {
	switch parent := f.Tree.Parent(e).(type) {
	case *ast.RangeStmt:
		holder = e
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, e); i < 0 {
			holder = e
		} else if parent.Tok != token.ADD_ASSIGN {
			holder = parent.Lhs[i]
		}
	}
	if holder == nil || !syntax.IsString(f.Tree.Info.TypeOf(holder)) || !f.Tree.Pure(holder) || syntax.Has(holder, func(*ast.IndexExpr) bool { return true }) {
		return nil
	}
	return holder
}

// bodyOf returns the statements of a loop, or of an if without an else, whose head sets the holder and does not read it.
func bodyOf(f *Fix, stmt ast.Stmt, holder ast.Expr) []ast.Stmt {
	switch stmt := stmt.(type) {
	case *ast.RangeStmt:
		return stmt.Body.List
	case *ast.IfStmt:
		if stmt.Else == nil && f.Tree.Parent(holder) == ast.Node(stmt.Init) && f.Tree.Defines(holder) {
			return stmt.Body.List
		}
	}
	return nil
}

// nameFor returns a name for the variable that holds a piece: that of a route's parameter if it can be one.
func nameFor(f *Fix, piece ast.Expr) string {
	if call, ok := piece.(*ast.CallExpr); ok && len(call.Args) > 0 {
		if name := f.Tree.Constant(call.Args[len(call.Args)-1]); token.IsIdentifier(name) && name != "url" {
			return name
		}
	}
	return "text"
}

// storeElement assigns to the element of a slice, in place of the loop's copy.
//
//	for _, object := range objects { object.Key, err = url.QueryUnescape(object.Key) }
//	for i, object := range objects { objects[i].Key, err = url.QueryUnescape(object.Key) }
func storeElement(f *Fix, r Repair) {
	f.describe("Store the decoded text in the element")
	loop, element := r.Use.Node.(*ast.RangeStmt), r.Spot.Operand.Expr.(*ast.SelectorExpr).X
	if _, isSlice := f.Tree.Info.TypeOf(loop.X).Underlying().(*types.Slice); !f.require(isSlice && loop.Tok == token.DEFINE, "") {
		return
	}
	index := f.File.Text(loop.Key)
	if index == "_" {
		index = "i"
		if syntax.Has(loop, func(id *ast.Ident) bool { return id.Name == index }) {
			index = f.NewVariable(index, loop)
		}
		f.Share(func() { f.Replace(loop.Key.Pos(), loop.Key.End(), index) })
	} else {
		f.Name(f.Tree.Info.ObjectOf(loop.Key.(*ast.Ident)), element.Pos())
	}
	f.Replace(element.Pos(), element.End(), f.Copy(loop.X, element.Pos())+"["+index+"]")
}
