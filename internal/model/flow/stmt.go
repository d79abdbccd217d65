package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

func (f *frame) block(list []ast.Stmt) {
	for _, s := range list {
		f.stmt(s)
	}
}

func (f *frame) stmt(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.ExprStmt:
		f.drop(s.X)
	case *ast.AssignStmt:
		f.assignStmt(s)
	case *ast.ReturnStmt:
		f.returnStmt(s)
	case *ast.IfStmt:
		f.ifStmt(s)
	case *ast.BlockStmt:
		f.block(s.List)
	case *ast.DeclStmt:
		f.declStmt(s.Decl.(*ast.GenDecl))
	case *ast.ForStmt:
		f.forStmt(s)
	case *ast.BranchStmt:
		f.jump(s)
	case *ast.RangeStmt:
		f.rangeStmt(s)
	case *ast.SwitchStmt:
		if f.stmt(s.Init); s.Tag == nil {
			f.ifChain(s.Body)
			return
		}
		f.eval(s.Tag)
		f.cases(s.Body, func(clause *ast.CaseClause) { f.enterCase(s.Tag, clause) })
	case *ast.TypeSwitchStmt:
		f.typeSwitch(s)
	case *ast.SelectStmt:
		f.cases(s.Body, nil)
	case *ast.GoStmt:
		f.eval(s.Call)
	case *ast.DeferStmt:
		dead := f.dead
		f.eval(s.Call)
		f.dead = dead
	case *ast.SendStmt:
		f.use(s.Value, f.eval(s.Value), shape.Use{})
	case *ast.LabeledStmt:
		f.dead, f.label = false, s.Label.Name
		f.stmt(s.Stmt)
		f.label = ""
	}
}

func (f *frame) returnStmt(s *ast.ReturnStmt) {
	var values tuple
	results := f.fn.sig.Results()
	switch {
	case len(s.Results) == 0:
		for i := range results.Len() {
			if value := f.slots[results.At(i)].get(); i < len(values) {
				values[i] = value
			} else {
				f.use(nil, value, shape.Use{})
			}
		}
	case len(s.Results) < results.Len():
		values = f.evalTuple(s.Results[0])
	default:
		for i, e := range s.Results {
			if value := f.eval(e); i < len(values) && i < results.Len() {
				values[i] = f.boxed(value, e, results.At(i).Type())
			} else {
				f.use(e, value, shape.Use{})
			}
		}
	}
	f.returns(values)
	f.leave()
}

func (f *frame) ifStmt(s *ast.IfStmt) {
	f.stmt(s.Init)
	f.conditions = append(f.conditions, s)
	f.choose(s.Cond, s.Body.List, func() { f.stmt(s.Else) })
	f.conditions = f.conditions[:len(f.conditions)-1]
}

// choose runs some statements where a condition holds, and other code where it does not.
func (f *frame) choose(cond ast.Expr, then []ast.Stmt, otherwise func()) {
	f.eval(cond)
	k, check := fork{pos: cond.End()}, f.check
	f.branch(&k, func() { f.assume(cond, true); f.block(then) })
	f.check = check
	f.branch(&k, func() { f.assume(cond, false); otherwise() })
	f.check = nil
	check.forgive(&k)
	f.join(&k)
}

// ifChain runs a switch without a tag as the chain of ifs that it is.
func (f *frame) ifChain(body *ast.BlockStmt) {
	var otherwise []ast.Stmt
	var from func(i int)
	from = func(i int) {
		if i == len(body.List) {
			f.block(otherwise)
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
		f.choose(cond, clause.Body, func() { from(i + 1) })
	}
	end := fork{pos: body.Pos()}
	f.enter(&end)
	f.branch(&end, func() { from(0) })
	f.targets = f.targets[:len(f.targets)-1]
	f.join(&end)
}

// cases runs the clauses of a switch or select.
func (f *frame) cases(body *ast.BlockStmt, enter func(*ast.CaseClause)) {
	k, exhaustive := fork{pos: body.Pos()}, false
	f.enter(&k)
	for _, clause := range body.List {
		f.branch(&k, func() {
			switch clause := clause.(type) {
			case *ast.CaseClause:
				exhaustive = exhaustive || clause.List == nil
				enter(clause)
				f.block(clause.Body)
			case *ast.CommClause:
				f.stmt(clause.Comm)
				f.block(clause.Body)
			}
		})
	}
	f.targets = f.targets[:len(f.targets)-1]
	if !exhaustive {
		k.live++
	}
	f.join(&k)
}

func (f *frame) typeSwitch(s *ast.TypeSwitchStmt) {
	f.stmt(s.Init)
	var value *shape.Shape
	switch guard := s.Assign.(type) {
	case *ast.AssignStmt:
		value = f.eval(guard.Rhs[0])
	case *ast.ExprStmt:
		f.eval(guard.X)
	}
	f.cases(s.Body, func(clause *ast.CaseClause) {
		switch v, ok := f.info.Implicits[clause].(*types.Var); {
		case !ok:
		case len(clause.List) > 1:
			var either *shape.Shape
			for _, t := range clause.List {
				either = shape.Either(either, f.ofType(f.info.TypeOf(t)))
			}
			f.set(f.variable(v), either)
		case value != nil && f.carriesText(v.Type()):
			f.set(f.variable(v), value)
		}
	})
}

func (f *frame) declStmt(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		spec, ok := spec.(*ast.ValueSpec)
		switch {
		case !ok:
		case decl.Tok == token.CONST:
			f.declareGlobals(spec, true, f.fn.Test)
		case len(spec.Values) == 0:
			for _, name := range spec.Names {
				if v, ok := f.info.Defs[name].(*types.Var); ok {
					f.zero(v)
				}
			}
		default:
			targets := make([]ast.Expr, len(spec.Names))
			for i, name := range spec.Names {
				targets[i] = name
			}
			f.assign(targets, spec.Values, nil)
		}
	}
}
