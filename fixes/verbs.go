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
	var changes []changedVerb
	for _, o := range operands {
		if !isPlainVerb(o.Verb.Text) {
			changes = append(changes, changedVerb{o.Verb, "%s", false})
		}
	}
	d.changeVerbs(changes)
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
	var changes []changedVerb
	for _, piece := range d.Site.Pieces {
		if op := piece.Operand; op != nil && op.Verb.Call == call {
			change := changedVerb{op.Verb, op.Verb.Text, true}
			if slices.ContainsFunc(all, func(o wrapped) bool { return o.Operand == op }) {
				change.to = "%s"
			}
			if n, ok := numbers[op]; ok {
				change.Arg = n
			}
			changes = append(changes, change)
		}
	}
	d.changeVerbs(changes)
	if d.failed {
		d.fail("one argument is formatted into several parts")
	}
}

// A changedVerb is a verb with what it becomes.
type changedVerb struct {
	shape.Verb
	to       string
	numbered bool // it must name its argument
}

// spelling returns the new verb. It keeps an argument index.
func (v changedVerb) spelling() string {
	format, _ := strconv.Unquote(v.Literal.Lit.Value)
	if letter := len(v.to) - 1; v.numbered || strings.Contains(format[v.Literal.Offset:][:v.Length], "[") {
		return v.to[:letter] + "[" + strconv.Itoa(v.Arg) + "]" + v.to[letter:]
	}
	return v.to
}

func (d *draft) changeVerbs(changes []changedVerb) {
	var shared []changedVerb
	for _, v := range changes {
		switch at := v.Literal; {
		case at == nil || strings.Contains(v.Text, "*"):
			d.fail("its verb " + v.Text + " is in a format of another package, or takes a '*'")
		case d.inline(at, v.Call):
			d.replaceAt(d.literalOffset(at.Lit, at.Offset), d.literalOffset(at.Lit, at.Offset+v.Length), v.spelling())
		default:
			shared = append(shared, v)
		}
	}
	if len(shared) > 0 {
		d.copyFormat(shared)
	}
}

// copyFormat gives a call a format of its own with the changes, since other calls may share the one that it has.
func (d *draft) copyFormat(changes []changedVerb) {
	first := changes[0]
	format, _ := strconv.Unquote(first.Literal.Lit.Value)
	name := d.formatOf(first.Call)
	oneCall := !slices.ContainsFunc(changes, func(v changedVerb) bool { return v.Call != first.Call })
	edits, repaired := d.repairsOfFormat(first.Literal.Lit)
	if name == nil || d.constantText(name) != format || len(format) > maxText || !oneCall || !repaired {
		d.fail("its verb " + first.Text + " is in a shared format, which is not constant or must be rearranged first")
		return
	}
	for _, v := range changes {
		edits = append(edits, edit{start: v.Literal.Offset, end: v.Literal.Offset + v.Length, text: v.spelling()})
	}
	slices.SortFunc(edits, byPosition)
	for _, e := range slices.Backward(edits) {
		format = format[:e.start] + e.text + format[e.end:]
	}
	d.replace(name.Pos(), name.End(), quote(format))
}

// repairsOfFormat returns the edits to a format's value that its own fix makes, and reports whether those are all.
func (f *file) repairsOfFormat(lit *ast.BasicLit) (edits []edit, ok bool) {
	for _, r := range f.textRepairs[lit] {
		run := r.Run
		delimiter, known := f.separator(run)
		staysAsItIs := r.Kind == Move && known && delimiter == run.Delimiter && !strings.Contains(lit.Value, "#")
		if r.Kind != Encode && !staysAsItIs {
			return nil, false
		}
		for _, i := range r.Offsets {
			index := func(i int) int { return run.Shape.Literal.Index(run.Shape.Text, run.From+i) }
			edits = append(edits, edit{start: index(i), end: index(i + 1), text: "%" + percent(run.Text()[i])})
		}
	}
	return edits, true
}

// inline reports whether a literal is a format that only this call uses.
func (f *file) inline(at *shape.Literal, call *ast.CallExpr) bool {
	if call.Pos() <= at.Lit.Pos() && at.Lit.End() <= call.End() {
		return true
	}
	v := f.holder(at.Lit)
	return v != nil && f.refs.ReadOnce(v) && len(f.refs.Of(v)) == 2
}
