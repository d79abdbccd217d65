// Package record draws the graph from which package evidence gets its answers.
//
// It follows only what it understands. Any other call or expression gives an opaque result, and counts as another use
// of its operands.
package record

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urllint/urllint/internal/model/evidence"
)

// A Watch is an expression about which questions will be asked.
type Watch struct {
	Escaped bool          // a fix escapes it
	Field   *types.Var    // what it reads, if it stands in a template and not in the code
	Value   evidence.Node // what it is given; None if the graph lacks it
	String  evidence.Node // what it passes on
}

// A recorder reads the syntax of one package.
type recorder struct {
	*drawing
	*places
	info     *types.Info
	effects  map[member]effect
	watches  map[ast.Expr]*Watch
	lengths  map[ast.Expr]evidence.Node  // of the s in each len(s)
	generics map[*types.TypeParam]string // the name of the function or type that has each
	function *types.Signature            // whose body is being read
}

// Package returns the graph of some files of a package, and gives each watch its nodes.
func Package(pass *analysis.Pass, files []*ast.File, watches map[ast.Expr]*Watch) *evidence.Graph {
	d := newDrawing(pass)
	r := &recorder{
		drawing: d, places: newPlaces(d), info: pass.TypesInfo, watches: watches, effects: effects(),
		lengths: map[ast.Expr]evidence.Node{}, generics: map[*types.TypeParam]string{},
	}
	r.instances(files)
	for _, file := range files {
		for _, spec := range file.Imports {
			if name := r.info.PkgNameOf(spec); name != nil {
				d.unlessInSight(name.Imported())
			}
		}
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				r.funcDecl(decl)
			case *ast.GenDecl:
				r.genDecl(decl)
			}
		}
	}
	r.watchFields()
	return d.finish()
}

// watchFields gives the watches in templates the nodes of their fields, in an order that every run shares.
func (r *recorder) watchFields() {
	var list []*Watch
	for _, w := range r.watches {
		if w.Field != nil {
			list = append(list, w)
		}
	}
	slices.SortFunc(list, func(a, b *Watch) int { return strings.Compare(r.fieldKey(a.Field), r.fieldKey(b.Field)) })
	for _, w := range list {
		w.Value = r.place(w.Field)
	}
}

// watched gives a watched expression two nodes of its own, so that what its fix escapes is not mistaken for what it is given.
func (r *recorder) watched(e ast.Expr, n evidence.Node) evidence.Node {
	w := r.watches[e]
	if w == nil {
		return n
	}
	if w.Value == evidence.None {
		w.Value, w.String = r.fresh(), r.fresh()
		r.alias(w.Value, w.String, r.info.TypeOf(e))
		if w.Escaped {
			r.mark(w.String, evidence.IsFixed, e.Pos(), "a value that another fix escapes")
		}
	}
	t := r.info.TypeOf(e)
	if r.alias(n, w.Value, t); t != nil { // it is printed by its methods
		r.copy(r.box(t, emptyInterface), w.Value)
	}
	return w.String
}

// An operand is the value of an expression.
type operand struct {
	node evidence.Node
	t    types.Type
	expr ast.Expr // nil for one of several results, and for a parameter of a function that is used as a value
	pos  token.Pos
}

func (r *recorder) operand(e ast.Expr) operand {
	return operand{r.value(e), r.info.TypeOf(e), e, e.Pos()}
}

// operands returns the values of a list of expressions, or the several values of one.
func (r *recorder) operands(list []ast.Expr) []operand {
	if len(list) == 1 {
		if tuple, ok := r.info.TypeOf(list[0]).(*types.Tuple); ok {
			return r.results(list[0], tuple)
		}
	}
	operands := make([]operand, len(list))
	for i, e := range list {
		operands[i] = r.operand(e)
	}
	return operands
}

func (r *recorder) results(e ast.Expr, tuple *types.Tuple) []operand {
	var nodes []evidence.Node
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		if nodes = r.call(call); len(nodes) > 0 {
			nodes[0] = r.watched(e, nodes[0])
		}
	} else { // v, ok := m[key]
		nodes = []evidence.Node{r.value(e)}
	}
	operands := make([]operand, tuple.Len())
	for i := range operands {
		operands[i] = operand{t: tuple.At(i).Type(), pos: e.Pos()}
		if i < len(nodes) {
			operands[i].node = nodes[i]
		}
	}
	return operands
}
