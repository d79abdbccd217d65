package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

// maxLoopDepth is the nesting up to which a loop's body is run a second time.
const maxLoopDepth = 3

// A target is a statement that break or continue can name.
type target struct {
	label string
	end   *fork
	next  *fork // the end of a loop's body
	traversal
}

// enter makes a target of the statement that starts now. The caller removes it.
func (f *frame) enter(end *fork) *target {
	t := &target{label: f.label, end: end}
	f.targets, f.label = append(f.targets, t), ""
	return t
}

// jump follows a break or a continue. A goto or a fallthrough is taken to go on with the next statement.
func (f *frame) jump(s *ast.BranchStmt) {
	for _, t := range slices.Backward(f.targets) {
		to := t.end
		if s.Tok == token.CONTINUE {
			to = t.next
		}
		if (s.Tok == token.BREAK || s.Tok == token.CONTINUE) && to != nil && (s.Label == nil || s.Label.Name == t.label) {
			f.arrive(to)
			f.dead = true
			return
		}
	}
}

// loop runs a body once more if it changes a variable from outside, so that each piece meets its predecessor.
// An endless loop is left only by a break.
func (f *frame) loop(body *ast.BlockStmt, over traversal, endless bool, run func()) {
	end := fork{pos: body.Pos()}
	t := f.enter(&end)
	t.traversal = over
	f.loops++
	f.branch(&end, func() {
		for pass := range 2 {
			again := fork{pos: body.Pos(), live: 1}
			if pass == 0 && over.certain {
				again.live = 0
			}
			f.branch(&again, func() {
				t.next = &fork{pos: body.Pos()}
				f.branch(t.next, run)
				f.join(t.next)
				t.advance(f)
			})
			if f.join(&again); len(again.outcomes) == 0 || f.loops > maxLoopDepth {
				break
			}
		}
		f.dead = endless
	})
	f.loops--
	f.targets = f.targets[:len(f.targets)-1]
	f.join(&end)
	t.finish(f)
}

func (f *frame) forStmt(s *ast.ForStmt) {
	f.stmt(s.Init)
	f.eval(s.Cond)
	var over traversal
	if bound, ok := s.Cond.(*ast.BinaryExpr); ok && bound.Op == token.LSS && countsFromZero(s) {
		if length, ok := bound.Y.(*ast.CallExpr); ok && len(length.Args) == 1 && nameOf(length.Fun) == "len" {
			over = f.traverse(length.Args[0], bound.X, nil, f.eval(length.Args[0]))
		}
	}
	f.loop(s.Body, over, s.Cond == nil, func() {
		f.block(s.Body.List)
		f.stmt(s.Post)
	})
}

func countsFromZero(s *ast.ForStmt) bool {
	assign, _ := s.Init.(*ast.AssignStmt)
	if _, steps := s.Post.(*ast.IncDecStmt); assign == nil || !steps {
		return false
	}
	first, _ := assign.Rhs[0].(*ast.BasicLit)
	return first != nil && first.Value == "0"
}

func (f *frame) rangeStmt(s *ast.RangeStmt) {
	over := f.eval(s.X)
	var key, element *shape.Shape
	if over != nil {
		switch t := f.underlying(s.X).(type) {
		case *types.Basic:
			f.inspected(s, over)
		case *types.Map:
			key, element = f.keysOf(over), shape.Element(over)
		case *types.Signature, *types.Chan:
			key = shape.Element(over)
		default:
			if !isBytes(t) {
				element = shape.Element(over)
			}
		}
	}
	t := f.traverse(s.X, s.Key, s.Value, over)
	t.certain = appliesTable(s, over)
	f.loop(s.Body, t, false, func() {
		f.bind(s, s.Key, key)
		f.bind(s, s.Value, element)
		f.block(s.Body.List)
	})
}

// appliesTable reports whether a loop makes one assignment for each entry of a constant table.
func appliesTable(loop *ast.RangeStmt, over *shape.Shape) bool {
	if over != nil && over.Kind == shape.KindRef {
		over = over.Cell.Fixed()
	}
	if over == nil || over.Kind != shape.KindList || len(loop.Body.List) != 1 {
		return false
	}
	_, assigns := loop.Body.List[0].(*ast.AssignStmt)
	return assigns && len(shape.Element(over).Alternatives()) > 1
}

// bind gives a loop variable its value for one pass.
func (f *frame) bind(loop *ast.RangeStmt, e ast.Expr, value *shape.Shape) {
	if s := f.place(e, value != nil); s != nil {
		if loop.Tok == token.DEFINE {
			s.pos = loop.Body.Pos() // it ends with the pass
		}
		f.set(s, value)
	}
}
