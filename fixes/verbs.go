package fixes

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// useStringVerbs changes the verbs of operands that have become strings.
func (d *draft) useStringVerbs(operands []wrapped) {
	for _, o := range operands {
		if !isPlainVerb(o.Verb.Text) {
			d.rewriteVerb(o.Operand, "%s", false)
		}
	}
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
	end := d.offset(last.End()) // first in the list, so that it comes after whatever else closes there
	d.edits = slices.Insert(d.edits, 0, edit{start: end, end: end, text: added, closing: true})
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
