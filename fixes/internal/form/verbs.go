package form

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/verbs"
)

const becomesFormat = "the string is later used as a printf format, where an escape is a verb"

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

// changeVerbs rewrites verbs in their format. If other calls may share that, the call gets a copy, as a last resort.
func changeVerbs(f *Fix, changes []changedVerb) {
	var shared []changedVerb
	for _, v := range changes {
		switch at := v.Literal; {
		case at == nil || strings.Contains(v.Text, "*"):
			f.Fail("its verb " + v.Text + " is in a format of another package, or takes a '*'")
		case isOwnLiteral(f, at.Lit, v.Call):
			f.Replace(f.File.InLiteral(at.Lit, at.Offset), f.File.InLiteral(at.Lit, at.Offset+v.Length), v.spelling())
		default:
			shared = append(shared, v)
		}
	}
	if len(shared) == 0 {
		return
	}
	lit, call := shared[0].Literal.Lit, shared[0].Call
	format, _ := strconv.Unquote(lit.Value)
	name := f.Tree.Format(call)
	copiable := name != nil && f.Tree.Constant(name) == format && isCopiable(f, lit) && shared[len(shared)-1].Call == call
	if f.require(copiable, "its verb "+shared[0].Text+" is in a shared format, which is not constant or must be repaired first") {
		slices.SortFunc(shared, func(a, b changedVerb) int { return b.Literal.Offset - a.Literal.Offset })
		for _, v := range shared {
			format = format[:v.Literal.Offset] + v.spelling() + format[v.Literal.Offset+v.Length:]
		}
		f.Replace(name.Pos(), name.End(), edit.Quote(format))
		f.LastResort = true
	}
}

// isOwnLiteral reports whether only the expression e uses a literal.
func isOwnLiteral(f *Fix, lit *ast.BasicLit, e ast.Expr) bool {
	if syntax.Contains(e, lit) {
		return true
	}
	v := f.Tree.Holder(lit)
	return v != nil && f.Tree.ReadOnce(v) && len(f.Tree.Of(v)) == 2
}

// addArguments gives a verb an argument of its own where it shares one. It returns all the call's verbs, each naming its argument.
//
//	fmt.Sprintf("/items/%[1]s?ref=%[1]s", id)
//	fmt.Sprintf("/items/%[1]s?ref=%[2]s", id, url.QueryEscape(id))
func addArguments(f *Fix, again []wrapped, changed []changedVerb) (all []changedVerb) {
	call := again[0].Verb.Call
	if !f.require(call != nil && again[len(again)-1].Verb.Call == call, "one argument is formatted into several parts") {
		return nil
	}
	last, added := call.Args[len(call.Args)-1], ""
	next := len(call.Args) - slices.Index(call.Args, again[0].Expr) + again[0].Verb.Arg
	for _, op := range formattedOperands(f.Site) {
		v := changedVerb{op.Verb, op.Verb.Text, op.Verb.Call == call}
		if slices.ContainsFunc(changed, func(c changedVerb) bool { return c.Verb == op.Verb }) {
			v.to = "%s"
		}
		if i := slices.IndexFunc(again, func(o wrapped) bool { return o.Operand == op }); i >= 0 {
			added += ", " + again[i].Before + f.Copy(op.Expr, last.Pos()) + again[i].After
			v.Arg, next = next, next+1
		}
		all = append(all, v)
	}
	f.Append(last, added)
	return all
}

// takeOutOfFormat makes arguments of the operands that are terms of a format. Where it cannot, it doubles their '%'.
//
//	log.Printf("GET " + u.String())
//	log.Printf("GET %s", u.String())
func takeOutOfFormat(f *Fix, operands []wrapped) {
	format := f.Tree.Sum(operands[0].Expr)
	printf, _ := f.Tree.Parent(format).(*ast.CallExpr)
	elsewhere := func(o wrapped) bool { return f.Tree.Sum(o.Expr) != format }
	if !f.require(printf != nil && f.Tree.Format(printf) == format && !slices.ContainsFunc(operands, elsewhere), becomesFormat) {
		return
	}
	last := printf.Args[len(printf.Args)-1]
	if args := asArguments(f, printf, operands); args != nil && !f.keepsCode {
		f.Rewrite(format.Pos(), last.End(), edit.Join(", ", args...))
	} else if f.require(format != operands[0].Expr || format == last, "the string is the format of further arguments") {
		for _, o := range operands {
			f.Wrap(o.Expr, replacing(f, o.Wrapper, o.Expr, "%", "%%"))
		}
		f.LastResort = true
	}
}

// asArguments returns a call's format and arguments, with a verb in place of each term that is no literal, or nil.
func asArguments(f *Fix, printf *ast.CallExpr, operands []wrapped) []edit.Code {
	format := f.Tree.Format(printf)
	rest := printf.Args[slices.Index(printf.Args, format)+1:]
	text, args := "", []edit.Code{nil}
	for _, term := range syntax.Terms(format) {
		lit, _ := term.(*ast.BasicLit)
		if lit == nil {
			if len(args) > 1 && !f.Tree.Pure(term) {
				return nil
			}
			arg := edit.Expr(term)
			if i := slices.IndexFunc(operands, func(o wrapped) bool { return o.Expr == term }); i >= 0 {
				arg = arg.In(operands[i].Wrapper)
			}
			text, args = text+"%s", append(args, arg)
			continue
		}
		_, taken := verbs.Parse(f.Tree.Constant(term), 0)
		if taken > len(rest) || f.newVerbs[lit] || strings.Contains(f.Tree.Constant(term), "%[") {
			return nil
		}
		for _, arg := range rest[:taken] {
			args = append(args, edit.Expr(arg))
		}
		text, rest = text+f.Tree.Constant(term), rest[taken:]
	}
	if args[0] = edit.Text(edit.Quote(text)); len(rest) > 0 || printf.Ellipsis.IsValid() {
		return nil
	}
	return args
}
