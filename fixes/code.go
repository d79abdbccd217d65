package fixes

import (
	"cmp"
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A code is the text of a new expression, with operands of the old one left where they are.
type code []chunk

// A chunk is new text, or an old expression.
type chunk struct {
	text string
	expr ast.Expr
}

// joined returns the pieces of code with sep between them.
func joined(list []code, sep string) (out code) {
	if len(list) == 1 {
		return list[0]
	}
	for i, c := range list {
		if i > 0 {
			out = append(out, chunk{text: sep})
		}
		out = append(out, c...)
	}
	return out
}

func source(text string) code { return code{{text: text}} }

func (c code) wrapped(w wrapper) code {
	if w == (wrapper{}) {
		return c
	}
	return slices.Concat(source(w.before), c, source(w.after))
}

// concatenation returns an expression for the items as they are, with the repairs of their operands made in place.
func (d *draft) concatenation(list items) code {
	list = slices.Clone(list).compact()
	var operands []code
	var format strings.Builder
	for _, it := range list {
		if it.op == nil {
			format.WriteString(strings.ReplaceAll(it.spelled(), "%", "%%"))
			continue
		}
		operand, verb := code{{expr: it.op.Expr}}, cmp.Or(it.op.Verb.Text, "%s")
		if it.faulty() {
			operand, verb = d.repaired(it), "%s"
		}
		format.WriteString(verb)
		operands = append(operands, operand)
	}
	if len(list) == 0 {
		return source(`""`)
	}
	if len(list) == 1 && !d.isSum(list) {
		return operands[0].wrapped(d.asString(list[0].op))
	}
	if !d.isSum(list) {
		sprintf := call(d.qualify("fmt", "Sprintf", d.Expr.Pos()))
		return joined(slices.Insert(operands, 0, source(quote(format.String()))), ", ").wrapped(sprintf)
	}
	for i, it := range list {
		if it.op == nil {
			operands = slices.Insert(operands, i, source(quote(it.spelled())))
		}
	}
	return joined(operands, " + ")
}

// repaired returns a faulty operand as a rightly escaped string.
func (d *draft) repaired(it item) code {
	if it.repair.Kind == Unwrap && d.writtenEscaper(it) != nil {
		return d.rawValue(it)
	}
	if it.repair.Kind == Reescape && d.writtenEscaper(it) == nil {
		w, _ := d.reescape(*it.repair)
		return code{{expr: it.op.Expr}}.wrapped(d.asString(it.op).in(w))
	}
	return d.rawValue(it).wrapped(d.escaper(*it.repair, it.op.Expr.Pos()))
}

// isSum reports whether concatenation writes the items without a format.
func (f *file) isSum(list items) bool {
	verbs := 0
	for _, it := range list {
		if it.op == nil || it.faulty() {
			continue
		}
		if !isPlainVerb(it.op.Verb.Text) || !isPlainString(f.typeOf(it.op)) {
			return false
		}
		if it.op.Verb.Text != "" {
			verbs++
		}
	}
	return verbs <= 1
}

func quote(text string) string {
	if strings.Contains(text, `"`) && strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

// rawValue returns an operand as the raw string that it stands for, without the escaper that is written around it.
func (d *draft) rawValue(it item) code {
	if call := d.writtenEscaper(it); call != nil {
		return code{{expr: call.Arg}}
	}
	if it.faulty() && it.repair.Kind != Escape {
		d.fail("")
	} else if it.faulty() {
		d.escapable(*it.repair)
	}
	if whole := d.soleFormatting(it.op); whole != nil && whole != it.op.Site.Expr {
		return code{{expr: whole}}
	}
	return code{{expr: ast.Unparen(it.op.Expr)}}.wrapped(d.asString(it.op))
}

// writtenEscaper returns the escaper that an operand calls directly, or nil.
func (d *draft) writtenEscaper(it item) *shape.Transform {
	escaper := it.value.Escaper()
	if escaper == nil || !isPlainVerb(it.op.Verb.Text) {
		return nil
	}
	e := escaping{Transform: escaper.Transform, input: escaper.Parts[0]}
	if e.Call == nil || e.Arg == nil || ast.Unparen(it.op.Expr) != ast.Expr(e.Call) || !e.isRaw() || it.value.Profile().Is(shape.WholeQuery) {
		return nil
	}
	return e.Transform
}
