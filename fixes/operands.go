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
		if whole := d.soleFormatting(o.Operand); whole != nil {
			d.wrap(whole, o.wrapper)
			continue
		}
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
	} else {
		for _, o := range operands {
			if !isPlainVerb(o.Verb.Text) && d.soleFormatting(o.Operand) == nil {
				d.rewriteVerb(o.Operand, "%s", false)
			}
		}
	}
	d.copyFormats()
}

// soleFormatting returns the call, such as fmt.Sprintf("%4d", n), that writes an operand and nothing else, or nil.
func (f *file) soleFormatting(op *shape.Operand) ast.Expr {
	call, _ := f.Refs.Parent(op.Expr).(*ast.CallExpr)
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
	if at == nil || strings.Contains(op.Verb.Text, "*") {
		d.fail("its verb " + op.Verb.Text + " is in a format of another package, or takes a '*'")
		return
	}
	format, _ := strconv.Unquote(at.Lit.Value)
	if numbered || strings.Contains(format[at.Offset:][:op.Verb.Length], "[") {
		verb = verb[:len(verb)-1] + "[" + strconv.Itoa(op.Verb.Arg) + "]" + verb[len(verb)-1:]
	}
	if d.inline(at, op.Verb.Call) {
		d.replaceAt(d.literalOffset(at.Lit, at.Offset), d.literalOffset(at.Lit, at.Offset+op.Verb.Length), verb)
	} else {
		d.sharedVerbs = append(d.sharedVerbs, changedVerb{op.Verb, verb})
	}
}

// A changedVerb is a verb with its new spelling.
type changedVerb struct {
	shape.Verb
	spelling string
}

// copyFormats gives a call a format of its own, if its verbs must change and other calls may share them.
func (d *draft) copyFormats() {
	if len(d.sharedVerbs) == 0 {
		return
	}
	slices.SortFunc(d.sharedVerbs, func(a, b changedVerb) int { return b.Literal.Offset - a.Literal.Offset })
	first := d.sharedVerbs[0]
	format, _ := strconv.Unquote(first.Literal.Lit.Value)
	name := d.formatOf(first.Call)
	oneCall := !slices.ContainsFunc(d.sharedVerbs, func(v changedVerb) bool { return v.Call != first.Call })
	if name == nil || d.constantText(name) != format || !oneCall || !d.copiable(first.Literal.Lit) {
		d.fail("its verb " + first.Text + " is in a shared format, which is not constant or has a finding of its own")
		return
	}
	for _, v := range d.sharedVerbs {
		format = format[:v.Literal.Offset] + v.spelling + format[v.Literal.Offset+v.Length:]
	}
	d.replace(name.Pos(), name.End(), quote(format))
}

// inline reports whether a literal is a format that only this call uses.
func (f *file) inline(at *shape.Literal, call *ast.CallExpr) bool {
	if call.Pos() <= at.Lit.Pos() && at.Lit.End() <= call.End() {
		return true
	}
	v := f.holder(at.Lit)
	return v != nil && f.Refs.ReadOnce(v) && len(f.Refs.Of(v)) == 2
}
