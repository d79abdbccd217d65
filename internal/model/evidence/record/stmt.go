package record

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/evidence"
)

func (r *recorder) block(list []ast.Stmt) {
	for _, s := range list {
		ast.Inspect(s, r.statement)
	}
}

// statement reads a node inside a statement, and reports whether its children are still to be read.
func (r *recorder) statement(n ast.Node) bool {
	switch n := n.(type) {
	case ast.Expr:
		r.value(n)
	case *ast.GenDecl:
		r.genDecl(n)
	case *ast.AssignStmt:
		if n.Tok == token.ASSIGN || n.Tok == token.DEFINE {
			r.assignment(n.Lhs, n.Rhs)
		} else if len(n.Lhs) == 1 && len(n.Rhs) == 1 {
			sum := r.joined(r.value(n.Lhs[0]), r.value(n.Rhs[0]))
			r.store(n.Lhs[0], operand{sum, r.info.TypeOf(n.Lhs[0]), nil, n.Pos()})
		}
	case *ast.IncDecStmt:
		r.store(n.X, operand{r.value(n.X), r.info.TypeOf(n.X), nil, n.Pos()})
	case *ast.ReturnStmt:
		for i, result := range r.operands(n.Results) {
			if i < r.function.Results().Len() {
				v := r.function.Results().At(i)
				r.assign(result, r.place(v), v.Type())
			}
		}
	case *ast.SendStmt:
		r.put(r.operand(n.Value), r.operand(n.Chan))
	case *ast.RangeStmt:
		r.rangeStmt(n)
	case *ast.SwitchStmt:
		r.switchStmt(n)
	case *ast.TypeSwitchStmt:
		r.typeSwitch(n)
	default:
		return true
	}
	return false
}

func (r *recorder) assignment(targets, sources []ast.Expr) {
	values := r.operands(sources)
	for i, target := range targets {
		switch {
		case i < len(values):
			r.store(target, values[i])
		case len(values) > 0: // the code does not type-check
			r.store(target, operand{node: r.marked(evidence.IsOpaque, target.Pos(), "code with a type error")})
		}
	}
}

// store assigns a value to a variable, a field, an element or what a pointer points to.
func (r *recorder) store(target ast.Expr, value operand) {
	switch target := ast.Unparen(target).(type) {
	case *ast.Ident:
		if obj := r.info.ObjectOf(target); obj != nil {
			r.assign(value, r.place(obj), obj.Type())
		}
	case *ast.SelectorExpr:
		if v, ok := r.info.Uses[target.Sel].(*types.Var); !ok {
			r.mark(value.node, evidence.ToOutside, value.pos, "kept in "+target.Sel.Name)
		} else if v.IsField() {
			r.storeField(r.operand(target.X), v, value)
		} else {
			r.assign(value, r.place(v), v.Type())
		}
	case *ast.IndexExpr:
		container := r.operand(target.X)
		r.key(container, r.operand(target.Index), true)
		r.put(value, container)
	case *ast.StarExpr:
		r.put(value, r.operand(target.X))
	}
}

// put adds an element to a container.
func (r *recorder) put(element, container operand) {
	t := elementOf(container.t)
	if isByte(t) {
		element.node, t = r.character(element), nil
	}
	if isValues(container.t) {
		r.escape(element)
	}
	r.write(r.converted(element, t), container.node, t)
}

// key notes the index of a map. A stored key is one more thing that the map holds.
func (r *recorder) key(container, key operand, stored bool) {
	if _, isMap := underlying(container.t).(*types.Map); isMap || isInterface(container.t) {
		if r.mark(r.whole(key), evidence.ToOther, key.pos, "used as a key"); stored {
			r.write(key.node, container.node, key.t)
		}
	}
}

func (r *recorder) rangeStmt(s *ast.RangeStmt) {
	over := r.operand(s.X)
	if isBytes(over.t) {
		r.mark(over.node, evidence.ToOther, over.pos, "read byte by byte")
	}
	for _, target := range []ast.Expr{s.Key, s.Value} {
		if target != nil {
			r.store(target, operand{over.node, r.info.TypeOf(target), nil, over.pos})
		}
	}
	r.block(s.Body.List)
}

func (r *recorder) switchStmt(s *ast.SwitchStmt) {
	if s.Init != nil {
		ast.Inspect(s.Init, r.statement)
	}
	var tag operand
	if s.Tag != nil {
		tag = r.operand(s.Tag)
	}
	for _, clause := range s.Body.List {
		clause := clause.(*ast.CaseClause)
		for _, e := range clause.List {
			r.compare(tag, r.operand(e))
		}
		r.block(clause.Body)
	}
}

func (r *recorder) typeSwitch(s *ast.TypeSwitchStmt) {
	if s.Init != nil {
		ast.Inspect(s.Init, r.statement)
	}
	var value evidence.Node
	if guard, ok := s.Assign.(*ast.AssignStmt); ok {
		value = r.value(guard.Rhs[0])
	} else {
		ast.Inspect(s.Assign, r.statement)
	}
	for _, clause := range s.Body.List {
		if v := r.info.Implicits[clause]; v != nil {
			r.alias(value, r.place(v), v.Type())
		}
		r.block(clause.(*ast.CaseClause).Body)
	}
}
