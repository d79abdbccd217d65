package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

// A walker runs the statements of a function in order. It leaves their expressions to its frame.
type walker struct {
	*frame
	label    string // of the current statement, if break or continue can name it
	optional optionalQuery
}

func (w *walker) block(list []ast.Stmt) {
	for _, s := range list {
		w.stmt(s)
	}
}

func (w *walker) stmt(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.ExprStmt:
		w.drop(s.X)
	case *ast.AssignStmt:
		w.assignStmt(s)
	case *ast.ReturnStmt:
		w.returnStmt(s)
	case *ast.IfStmt:
		w.ifStmt(s)
	case *ast.BlockStmt:
		w.block(s.List)
	case *ast.DeclStmt:
		w.declStmt(s.Decl.(*ast.GenDecl))
	case *ast.ForStmt:
		w.forStmt(s)
	case *ast.BranchStmt:
		w.jump(s)
	case *ast.RangeStmt:
		w.rangeStmt(s)
	case *ast.SwitchStmt:
		if w.stmt(s.Init); s.Tag == nil {
			w.ifChain(s.Body)
			return
		}
		w.eval(s.Tag)
		w.cases(s.Body, func(clause *ast.CaseClause) { narrower{w.frame}.enterCase(s.Tag, clause) })
	case *ast.TypeSwitchStmt:
		w.typeSwitch(s)
	case *ast.SelectStmt:
		w.cases(s.Body, nil)
	case *ast.GoStmt:
		w.eval(s.Call)
	case *ast.DeferStmt:
		dead := w.dead
		w.eval(s.Call)
		w.dead = dead
	case *ast.SendStmt:
		w.use(s.Value, w.eval(s.Value), shape.Use{})
	case *ast.LabeledStmt:
		w.dead, w.label = false, s.Label.Name
		w.stmt(s.Stmt)
		w.label = ""
	}
}

func (w *walker) returnStmt(s *ast.ReturnStmt) {
	var values tuple
	results := w.fn.sig.Results()
	switch {
	case len(s.Results) == 0:
		for i := range results.Len() {
			if value := w.slots[results.At(i)].get(); i < len(values) {
				values[i] = value
			} else {
				w.use(nil, value, shape.Use{})
			}
		}
	case len(s.Results) < results.Len():
		values = w.evalTuple(s.Results[0])
	default:
		for i, e := range s.Results {
			if value := w.eval(e); i < len(values) && i < results.Len() {
				values[i] = w.boxed(value, e, results.At(i).Type())
			} else {
				w.use(e, value, shape.Use{})
			}
		}
	}
	w.returns(values)
	w.leave()
}

func (w *walker) ifStmt(s *ast.IfStmt) {
	w.stmt(s.Init)
	w.conditions = append(w.conditions, s)
	w.choose(s.Cond, s.Body.List, func() { w.stmt(s.Else) })
	w.conditions = w.conditions[:len(w.conditions)-1]
}

// choose runs some statements where a condition holds, and other code where it does not.
func (w *walker) choose(cond ast.Expr, then []ast.Stmt, otherwise func()) {
	w.eval(cond)
	k, check := fork{pos: cond.End()}, w.check
	w.branch(&k, func() { narrower{w.frame}.assume(cond, true); w.block(then) })
	w.check = check
	w.branch(&k, func() { narrower{w.frame}.assume(cond, false); otherwise() })
	w.check = nil
	check.forgive(&k)
	w.join(&k)
}

// ifChain runs a switch without a tag as the chain of ifs that it is.
func (w *walker) ifChain(body *ast.BlockStmt) {
	var otherwise []ast.Stmt
	var from func(i int)
	from = func(i int) {
		if i == len(body.List) {
			w.block(otherwise)
			return
		}
		clause := body.List[i].(*ast.CaseClause)
		if clause.List == nil {
			otherwise = clause.Body
			from(i + 1)
			return
		}
		cond := clause.List[0]
		for _, e := range clause.List[1:] {
			cond = &ast.BinaryExpr{X: cond, Op: token.LOR, Y: e}
		}
		w.choose(cond, clause.Body, func() { from(i + 1) })
	}
	end := fork{pos: body.Pos()}
	w.enter(&end)
	w.branch(&end, func() { from(0) })
	w.targets = w.targets[:len(w.targets)-1]
	w.join(&end)
}

// cases runs the clauses of a switch or select.
func (w *walker) cases(body *ast.BlockStmt, enter func(*ast.CaseClause)) {
	k, exhaustive := fork{pos: body.Pos()}, false
	w.enter(&k)
	for _, clause := range body.List {
		w.branch(&k, func() {
			switch clause := clause.(type) {
			case *ast.CaseClause:
				exhaustive = exhaustive || clause.List == nil
				enter(clause)
				w.block(clause.Body)
			case *ast.CommClause:
				w.stmt(clause.Comm)
				w.block(clause.Body)
			}
		})
	}
	w.targets = w.targets[:len(w.targets)-1]
	if !exhaustive {
		k.live++
	}
	w.join(&k)
}

func (w *walker) typeSwitch(s *ast.TypeSwitchStmt) {
	w.stmt(s.Init)
	var value *shape.Shape
	switch guard := s.Assign.(type) {
	case *ast.AssignStmt:
		value = w.eval(guard.Rhs[0])
	case *ast.ExprStmt:
		w.eval(guard.X)
	}
	w.cases(s.Body, func(clause *ast.CaseClause) {
		switch v, ok := w.info.Implicits[clause].(*types.Var); {
		case !ok:
		case len(clause.List) > 1:
			var either *shape.Shape
			for _, t := range clause.List {
				either = shape.Either(either, w.ofType(w.info.TypeOf(t)))
			}
			w.set(w.variable(v), either)
		case value != nil && w.carriesText(v.Type()):
			w.set(w.variable(v), value)
		}
	})
}

func (w *walker) declStmt(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		spec, ok := spec.(*ast.ValueSpec)
		switch {
		case !ok:
		case decl.Tok == token.CONST:
			w.declareGlobals(spec, true, w.fn.Test)
		case len(spec.Values) == 0:
			for _, name := range spec.Names {
				if v, ok := w.info.Defs[name].(*types.Var); ok {
					w.zero(v)
				}
			}
		default:
			targets := make([]ast.Expr, len(spec.Names))
			for i, name := range spec.Names {
				targets[i] = name
			}
			assignment{frame: w.frame}.assign(targets, spec.Values)
		}
	}
}

// returns records the results of one return statement.
func (w *walker) returns(values tuple) {
	for i := range min(len(values), w.fn.sig.Results().Len()) {
		if t := w.fn.sig.Results().At(i).Type(); w.carriesText(t) {
			w.fn.Results[i] = shape.Either(w.fn.Results[i], w.orType(values[i], t))
		}
	}
}
