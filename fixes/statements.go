package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/shape"
)

// siblings returns the list in which a statement stands, or nil.
func (f *file) siblings(stmt ast.Node) []ast.Stmt {
	switch parent := f.Refs.Parent(stmt).(type) {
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
	for ; n != nil; n = f.Refs.Parent(n) {
		if stmt, ok := n.(ast.Stmt); ok && f.siblings(stmt) != nil {
			return stmt
		}
	}
	return nil
}

// following returns the statement after stmt in its list, or nil.
func (f *file) following(stmt ast.Stmt) ast.Stmt {
	list := f.siblings(stmt)
	if i := slices.Index(list, stmt); i >= 0 && i+1 < len(list) {
		return list[i+1]
	}
	return nil
}

// insertAfter puts a statement on the line after another, whose comment stays with it.
func (d *draft) insertAfter(stmt ast.Stmt, text string) {
	end := d.offset(stmt.End())
	if rest := strings.TrimSpace(string(d.src[end:d.lineEnd(end)])); rest == "" || strings.HasPrefix(rest, "//") {
		end = d.beforeNewline(d.lineEnd(end))
	}
	d.edits = append(d.edits, edit{end, end, "\n" + d.indentation(stmt.Pos()) + text, true})
}

// remove deletes a statement that has its lines to itself.
func (d *draft) remove(stmt ast.Stmt) {
	start, end := d.lineStart(d.offset(stmt.Pos())), d.lineEnd(d.offset(stmt.End()))
	if strings.TrimSpace(string(d.src[start:end])) != d.text(stmt) {
		d.fail("")
	}
	d.replaceAt(start, end, "")
}

func (d *draft) keepQuery(u *shape.Use) {
	assign, _ := u.Node.(*ast.AssignStmt)
	if assign == nil || len(assign.Lhs) != 1 {
		d.fail("")
		return
	}
	d.describe("Keep the query that the URL has")
	old := d.copyOf(assign.Lhs[0], assign.Pos())
	d.wrap(assign.Rhs[0], wrapper{d.qualify("strings", "Trim", assign.Pos()) + "(" + old + `+"&"+`, `, "&")`})
}

func (d *draft) storeQuery(u *shape.Use) {
	d.describe("Store the changed query in the URL")
	query := u.Node.(*ast.CallExpr)
	owner := query.Fun.(*ast.SelectorExpr).X
	store := func(values string, pos token.Pos) string {
		return d.copyOf(owner, pos) + ".RawQuery = " + values + ".Encode()"
	}
	if assign, ok := d.Refs.Parent(query).(*ast.AssignStmt); ok {
		v := d.Refs.Local(assign.Lhs[0])
		var changes []ast.Stmt
		for _, ref := range d.Refs.Of(v)[1:] {
			if stmt := d.statement(ref.Ident); isSimple(stmt) && !slices.Contains(changes, stmt) && !isRead(ref.Parent) {
				changes = append(changes, stmt)
			}
		}
		for _, stmt := range changes {
			if !slices.Contains(changes, d.following(stmt)) {
				d.insertAfter(stmt, store(v.Name(), stmt.End()))
			}
		}
		return
	}
	stmt := d.statement(query)
	if !isSimple(stmt) {
		d.fail("")
		return
	}
	if _, method := d.Refs.Parent(query).(*ast.SelectorExpr); method && d.style == Builder && stmt.Pos() == query.Pos() {
		raw := d.copyOf(owner, stmt.Pos()) + ".RawQuery"
		d.replace(query.Pos(), query.End(), raw+" = "+d.builder(encodingrules.Strict, stmt.Pos())+`("?" + `+raw+")")
		d.edits = append(d.edits, edit{d.offset(stmt.End()), d.offset(stmt.End()), ".Query()", true})
		return
	}
	name := d.freshName("query")
	d.replace(stmt.Pos(), stmt.Pos(), name+" := "+d.copyOf(owner, stmt.Pos())+".Query()\n"+d.indentation(stmt.Pos()))
	d.replace(query.Pos(), query.End(), name)
	d.insertAfter(stmt, store(name, stmt.Pos()))
}

func isSimple(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.ExprStmt, *ast.AssignStmt:
		return true
	}
	return false
}

func isRead(parent ast.Node) bool {
	method, _ := parent.(*ast.SelectorExpr)
	return method != nil && (method.Sel.Name == "Get" || method.Sel.Name == "Has")
}

// setRawPath stores an encoded path where it belongs, and its decoded form beside it.
func (d *draft) setRawPath(u *shape.Use) {
	d.describe("Set RawPath, and Path from it")
	assign := u.Node.(*ast.AssignStmt)
	field := assign.Lhs[0].(*ast.SelectorExpr)
	if d.siblings(assign) == nil {
		d.fail("")
	}
	owner := d.copyOf(field.X, assign.Pos())
	d.replace(field.Sel.Pos(), field.Sel.End(), "RawPath")
	d.insertAfter(assign, owner+".Path, _ = "+d.qualify("net/url", "PathUnescape", assign.Pos())+"("+owner+".RawPath)")
}

func (d *draft) decodeAsPath(u *shape.Use) {
	d.describe("Decode with url.PathUnescape")
	fun := u.Node.(*ast.CallExpr).Fun
	d.replace(fun.Pos(), fun.End(), d.qualify("net/url", "PathUnescape", fun.Pos()))
}

// dropDecode replaces a decoding call by its argument, and removes the handling of its error if it can.
func (d *draft) dropDecode(u *shape.Use) {
	d.describe("Use the value as it is")
	decode := u.Node.(*ast.CallExpr)
	switch parent := d.Refs.Parent(decode).(type) {
	case *ast.ReturnStmt:
		d.around(decode, decode.Args[0], "", ", nil")
	case *ast.AssignStmt:
		err, _ := parent.Lhs[1].(*ast.Ident)
		check, _ := d.following(parent).(*ast.IfStmt)
		declared := parent.Tok == token.ASSIGN || isDefined(d.info, parent.Lhs[0])
		if err == nil || !declared || d.wrapOnly || err.Name != "_" && !d.onlyChecks(check, err) {
			d.around(decode, decode.Args[0], "", ", error(nil)")
			return
		}
		d.replace(parent.Lhs[0].End(), err.End(), "")
		d.around(decode, decode.Args[0], "", "")
		if err.Name != "_" {
			d.remove(check)
		}
	default:
		d.fail("the error that it returns is passed on")
	}
}

func isDefined(info *types.Info, e ast.Expr) bool {
	id, _ := e.(*ast.Ident)
	return id != nil && id.Name != "_" && info.Defs[id] != nil
}

// onlyChecks reports whether check is "if err != nil {...}", and nothing after it depends on this err.
func (f *file) onlyChecks(check *ast.IfStmt, err *ast.Ident) bool {
	v := f.Refs.Local(err)
	if check == nil || v == nil || check.Init != nil || check.Else != nil || f.text(check.Cond) != err.Name+" != nil" || f.isParameter(v) {
		return false
	}
	for _, ref := range f.Refs.Of(v) {
		if ref.Ident.Pos() > check.End() {
			assign, _ := ref.Parent.(*ast.AssignStmt)
			sameBlock := assign != nil && slices.Contains(f.siblings(check), ast.Stmt(assign))
			return ref.Write && sameBlock && (assign.Tok == token.DEFINE || f.info.Defs[err] == nil)
		}
	}
	return true
}

// joinURL takes the URL out of a call of path.Join.
func (d *draft) joinURL(u *shape.Use) {
	join := u.Node.(*ast.CallExpr)
	if len(join.Args) < 2 || join.Ellipsis.IsValid() || d.needsParentheses(join) {
		d.fail("")
		return
	}
	d.describe("Join only the path")
	d.replace(join.Pos(), join.Args[0].Pos(), d.qualify("strings", "TrimSuffix", join.Pos())+"(")
	d.replace(join.Args[0].End(), join.Args[1].Pos(), `, "/") + `+d.qualify("path", "Join", join.Pos())+`("/", `)
}

// printAsText keeps an operand's '%' from being read as a verb.
func (d *draft) printAsText(r Repair) {
	d.describe("Print the URL as an argument")
	printf, operand := r.Use.Node.(*ast.CallExpr), r.Spot.Operand.Expr
	if printf.Args[len(printf.Args)-1] == operand {
		d.wrap(operand, wrapper{before: `"%s", `})
		return
	}
	if sum, ok := d.Refs.Parent(operand).(*ast.BinaryExpr); ok && sum.X == operand && d.Refs.Parent(sum) == printf && len(d.Repairs) == 1 {
		if rest, ok := sum.Y.(*ast.BasicLit); ok && !strings.Contains(rest.Value, "[") && !printf.Ellipsis.IsValid() {
			d.around(sum, operand, rest.Value[:1]+"%s"+d.text(rest)[1:]+", ", "")
			return
		}
	}
	if slices.Contains(printf.Args, operand) {
		d.fail("the string is the format of further arguments")
	}
	d.wrap(operand, d.replaceAll("%", "%%", operand.Pos()))
}
