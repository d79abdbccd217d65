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
func (w *walker) enter(end *fork) *target {
	t := &target{label: w.label, end: end}
	w.targets, w.label = append(w.targets, t), ""
	return t
}

// jump follows a break or a continue. A goto or a fallthrough is taken to go on with the next statement.
func (w *walker) jump(s *ast.BranchStmt) {
	for _, t := range slices.Backward(w.targets) {
		to := t.end
		if s.Tok == token.CONTINUE {
			to = t.next
		}
		if (s.Tok == token.BREAK || s.Tok == token.CONTINUE) && to != nil && (s.Label == nil || s.Label.Name == t.label) {
			w.arrive(to)
			w.dead = true
			return
		}
	}
}

// loop runs a body once more if it changes a variable from outside, so that each piece meets its predecessor.
// An endless loop is left only by a break.
func (w *walker) loop(body *ast.BlockStmt, over traversal, endless bool, run func()) {
	end := fork{pos: body.Pos()}
	t := w.enter(&end)
	t.traversal = over
	w.loops++
	w.branch(&end, func() {
		for pass := range 2 {
			again := fork{pos: body.Pos(), live: 1}
			if pass == 0 && over.certain {
				again.live = 0
			}
			w.branch(&again, func() {
				t.next = &fork{pos: body.Pos()}
				w.branch(t.next, run)
				w.join(t.next)
				t.advance(w.frame)
			})
			if w.join(&again); len(again.outcomes) == 0 || w.loops > maxLoopDepth {
				break
			}
		}
		w.dead = endless
	})
	w.loops--
	w.targets = w.targets[:len(w.targets)-1]
	w.join(&end)
	t.finish(w.frame)
}

func (w *walker) forStmt(s *ast.ForStmt) {
	w.stmt(s.Init)
	w.eval(s.Cond)
	var over traversal
	if bound, ok := s.Cond.(*ast.BinaryExpr); ok && bound.Op == token.LSS && countsFromZero(s) {
		if length, ok := bound.Y.(*ast.CallExpr); ok && len(length.Args) == 1 && nameOf(length.Fun) == "len" {
			over = w.traverse(length.Args[0], bound.X, nil, w.eval(length.Args[0]))
		}
	}
	w.loop(s.Body, over, s.Cond == nil, func() {
		w.block(s.Body.List)
		w.stmt(s.Post)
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

func (w *walker) rangeStmt(s *ast.RangeStmt) {
	over := w.eval(s.X)
	var key, element *shape.Shape
	if over != nil {
		switch t := w.underlying(s.X).(type) {
		case *types.Basic:
			w.inspected(s, over)
		case *types.Map:
			key, element = w.keysOf(over), shape.Element(over)
		case *types.Signature, *types.Chan:
			key = shape.Element(over)
		default:
			if !isBytes(t) {
				element = shape.Element(over)
			}
		}
	}
	t := w.traverse(s.X, s.Key, s.Value, over)
	t.certain = appliesTable(s, over)
	w.loop(s.Body, t, false, func() {
		w.bind(s, s.Key, key)
		w.bind(s, s.Value, element)
		w.block(s.Body.List)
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
func (w *walker) bind(loop *ast.RangeStmt, e ast.Expr, value *shape.Shape) {
	if s := w.place(e, value != nil); s != nil {
		if loop.Tok == token.DEFINE {
			s.pos = loop.Body.Pos() // it ends with the pass
		}
		w.set(s, value)
	}
}
