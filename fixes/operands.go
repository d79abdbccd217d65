package fixes

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// wrapped is an operand with what must go around its string.
type wrapped struct {
	*shape.Operand
	wrapper
}

func (d *draft) wrapOperands(operands []wrapped) {
	byExpr := map[ast.Expr][]wrapped{}
	for _, o := range operands {
		byExpr[o.Expr] = append(byExpr[o.Expr], o)
	}
	var again []wrapped // formatted more than once, and not always alike
	verbs := verbsByArgument(d.Site)
	for _, o := range operands {
		same := byExpr[o.Expr]
		w := d.asString(o.Operand).in(o.wrapper).in(d.fromString(o.Operand))
		alike := len(same) >= verbs[o.Expr] && !slices.ContainsFunc(same, func(p wrapped) bool { return p.wrapper != o.wrapper || p.Verb.Text != o.Verb.Text })
		switch {
		case !alike:
			again = append(again, wrapped{o.Operand, w})
		case o.Operand != same[0].Operand:
		case o.Role == shape.Accumulator:
			d.reassign(o.Site.Assign, w.before+d.copyOf(o.Expr, o.Expr.Pos())+w.after+" + ")
		default:
			d.wrap(o.Expr, w)
		}
	}
	if len(again) > 0 {
		d.addArguments(again, operands)
		return
	}
	for _, o := range operands {
		if !isPlainVerb(o.Verb.Text) {
			d.rewriteVerb(o.Operand, "%s", false)
		}
	}
}

// reassign turns u += x into u = prefix x.
func (d *draft) reassign(assign *ast.AssignStmt, prefix string) {
	d.replace(assign.TokPos, assign.Rhs[0].Pos(), "= "+prefix)
}

func verbsByArgument(site *shape.Site) map[ast.Expr]int {
	counts := map[ast.Expr]int{}
	if site != nil {
		for _, piece := range site.Pieces {
			if piece.Operand != nil && piece.Operand.Verb.Call != nil {
				counts[piece.Operand.Expr]++
			}
		}
	}
	return counts
}

// addArguments gives each verb that shares its argument a new one, and numbers all the call's verbs.
func (d *draft) addArguments(again, all []wrapped) {
	call := again[0].Verb.Call
	last := call.Args[len(call.Args)-1]
	first := slices.Index(call.Args, again[0].Expr) - again[0].Verb.Arg
	numbers := map[*shape.Operand]int{}
	var added string
	for i, o := range again {
		if o.Verb.Call != call {
			d.fail("")
		}
		added += ", " + o.before + d.copyOf(o.Expr, last.Pos()) + o.after
		numbers[o.Operand] = len(call.Args) - first + i
	}
	d.replace(last.End(), last.End(), added)
	for _, piece := range d.Site.Pieces {
		if op := piece.Operand; op != nil && op.Verb.Call == call {
			verb, renumbered := op.Verb.Text, *op
			if slices.ContainsFunc(all, func(o wrapped) bool { return o.Operand == op }) {
				verb = "%s"
			}
			if n, ok := numbers[op]; ok {
				renumbered.Verb.Arg = n
			}
			d.rewriteVerb(&renumbered, verb, true)
		}
	}
	if d.failed {
		d.fail("one argument is formatted into several parts")
	}
}

// rewriteVerb replaces an operand's verb. It keeps an argument index, or adds one.
func (d *draft) rewriteVerb(op *shape.Operand, verb string, numbered bool) {
	at := op.Verb.Literal
	if at == nil || strings.Contains(op.Verb.Text, "*") || !d.inline(at, op.Verb.Call) {
		d.fail("its verb " + op.Verb.Text + " is in a format that is declared elsewhere, or takes a '*'")
		return
	}
	start, end := d.literalOffset(at.Lit, at.Offset), d.literalOffset(at.Lit, at.Offset+op.Verb.Length)
	if numbered || slices.Contains(d.src[start:end], '[') {
		verb = verb[:len(verb)-1] + "[" + strconv.Itoa(op.Verb.Arg) + "]" + verb[len(verb)-1:]
	}
	d.replaceAt(start, end, verb)
}

// inline reports whether a literal is a format that only this call uses.
func (f *file) inline(at *shape.Literal, call *ast.CallExpr) bool {
	if call.Pos() <= at.Lit.Pos() && at.Lit.End() <= call.End() {
		return true
	}
	var name ast.Expr
	switch parent := f.Refs.Parent(at.Lit).(type) {
	case *ast.AssignStmt:
		name = parent.Lhs[0]
	case *ast.ValueSpec:
		name = parent.Names[0]
	}
	v := f.Refs.Local(name)
	return v != nil && f.Refs.ReadOnce(v) && len(f.Refs.Of(v)) == 2
}
