package fixes

import (
	"go/ast"
	"slices"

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
	var formatted, again []wrapped // again are formatted more than once, and not always alike
	verbs := verbsByArgument(d.Site)
	for _, o := range operands {
		if whole := d.soleFormatting(o.Operand); whole != nil {
			d.wrap(whole, o.wrapper)
			continue
		}
		formatted = append(formatted, o)
		same, w := byExpr[o.Expr], d.asString(o.Operand).in(o.wrapper).in(d.fromString(o.Operand))
		differs := func(p wrapped) bool { return p.wrapper != o.wrapper || p.Verb.Text != o.Verb.Text }
		switch {
		case len(same) < verbs[o.Expr] || slices.ContainsFunc(same, differs):
			again = append(again, wrapped{o.Operand, w})
		case o.Operand != same[0].Operand:
		case o.Role == shape.Accumulator:
			d.reassign(o.Site.Assign, w.before+d.copyOf(o.Expr, o.Expr.Pos())+w.after+" + ")
		default:
			d.wrap(o.Expr, w)
		}
	}
	if len(again) > 0 {
		d.addArguments(again, formatted)
	} else {
		d.useStringVerbs(formatted)
	}
}

// soleFormatting returns the call, such as fmt.Sprintf("%4d", n), that writes an operand and nothing else, or nil.
func (f *file) soleFormatting(op *shape.Operand) ast.Expr {
	call, _ := f.refs.Parent(op.Expr).(*ast.CallExpr)
	if call == nil || op.Verb.Text == "" {
		return nil
	}
	switch name := f.calleeName(call); {
	case name == "fmt.Sprint" && len(call.Args) == 1:
	case name == "fmt.Sprintf" && len(call.Args) == 2 && f.constantText(call.Args[0]) == op.Verb.Text:
	default:
		return nil
	}
	return call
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
