package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

// maxLoopDepth is the nesting up to which a loop's body is run a second time.
const maxLoopDepth = 3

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
		f.stmt(s.Init)
		f.eval(s.Cond)
		f.loop(s.Body, func() { f.block(s.Body.List); f.stmt(s.Post) })
	case *ast.RangeStmt:
		f.rangeStmt(s)
	case *ast.SwitchStmt:
		f.stmt(s.Init)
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
		f.dead = false
		f.stmt(s.Stmt)
	}
}

func (f *frame) returnStmt(s *ast.ReturnStmt) {
	var values tuple
	results := f.fn.sig.Results()
	switch {
	case len(s.Results) == 0:
		for i := range min(len(values), results.Len()) {
			values[i] = f.slots[results.At(i)].get()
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
	f.eval(s.Cond)
	k := fork{pos: s.Pos()}
	f.conditions = append(f.conditions, s)
	f.branch(&k, func() { f.assume(s.Cond, true); f.block(s.Body.List) })
	f.branch(&k, func() { f.assume(s.Cond, false); f.stmt(s.Else) })
	f.conditions = f.conditions[:len(f.conditions)-1]
	f.join(&k)
}

// cases runs the clauses of a switch or select. A break or fallthrough is taken to reach the clause's end.
func (f *frame) cases(body *ast.BlockStmt, enter func(*ast.CaseClause)) {
	k, exhaustive := fork{pos: body.Pos()}, false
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
		if v, ok := f.info.Implicits[clause].(*types.Var); ok && value != nil && len(clause.List) <= 1 && f.carriesText(v.Type()) {
			f.set(f.variable(v), value)
		}
	})
}

// loop runs a body once more if it changes a variable from outside, so that each piece meets its predecessor.
func (f *frame) loop(body *ast.BlockStmt, run func()) {
	f.loops++
	for range 2 {
		k := fork{pos: body.Pos(), live: 1}
		f.branch(&k, func() { run(); f.dead = false })
		f.join(&k)
		if len(k.outcomes) == 0 || f.loops > maxLoopDepth {
			break
		}
	}
	f.loops--
}

func (f *frame) rangeStmt(s *ast.RangeStmt) {
	over := f.eval(s.X)
	var key, element *shape.Shape
	if over != nil {
		switch t := f.underlying(s.X).(type) {
		case *types.Basic:
			f.inspected(s.X, over)
		case *types.Map:
			key, element = keysOf(over), shape.Element(over)
		case *types.Signature, *types.Chan:
			key = shape.Element(over)
		default:
			if !isBytes(t) {
				element = shape.Element(over)
			}
		}
	}
	var mapped *shape.Shape
	f.loop(s.Body, func() {
		f.bind(s.Key, key, s.Tok)
		f.bind(s.Value, element, s.Tok)
		for _, stmt := range s.Body.List {
			if value := overwrites(s, stmt); value != nil {
				mapped = f.element(value, f.value(value))
			} else {
				f.stmt(stmt)
			}
		}
	})
	if mapped != nil {
		f.set(f.place(s.X, true), mapped)
	}
}

// bind gives a loop variable its value for one pass.
func (f *frame) bind(e ast.Expr, value *shape.Shape, tok token.Token) {
	if s := f.place(e, value != nil); s != nil {
		if tok == token.DEFINE {
			s.pos = token.Pos(1<<31 - 1) // it never outlives a branch
		}
		f.set(s, value)
	}
}

// overwrites returns v if stmt is xs[i] = v in a loop over every i of xs.
func overwrites(loop *ast.RangeStmt, stmt ast.Stmt) ast.Expr {
	assign, _ := stmt.(*ast.AssignStmt)
	if assign == nil || assign.Tok != token.ASSIGN || len(assign.Lhs) != 1 {
		return nil
	}
	if target, ok := assign.Lhs[0].(*ast.IndexExpr); ok && sameIdent(target.X, loop.X) && sameIdent(target.Index, loop.Key) {
		return assign.Rhs[0]
	}
	return nil
}

func sameIdent(a, b ast.Expr) bool {
	x, _ := a.(*ast.Ident)
	y, _ := b.(*ast.Ident)
	return x != nil && y != nil && x.Name == y.Name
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
