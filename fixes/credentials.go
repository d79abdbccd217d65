package fixes

import (
	"go/ast"
	"slices"
	"strings"
)

// pairCredentials gives a name and a password that url.User would each escape to one call of url.UserPassword.
// It returns the other operands.
func (d *draft) pairCredentials(operands []wrapped) []wrapped {
	for i := 0; i+1 < len(operands) && !d.wrapOnly; i++ {
		name, password := operands[i], operands[i+1]
		user, found := strings.CutSuffix(name.before, "User(")
		if !found || password.wrapper != name.wrapper || !isPlainString(d.typeOf(name.Operand)) || !isPlainString(d.typeOf(password.Operand)) {
			continue
		}
		switch colon := d.literalBefore(password.Expr); {
		case colon != nil && d.constantText(colon) == ":" && d.follows(colon, name.Expr):
			d.replace(name.Expr.End(), password.Expr.Pos(), ", ")
			d.closeWith(password.Expr.End(), password.Expr.End(), ").String()")
		case d.joinVerbs(name, password):
			d.closeWith(password.Expr.End(), password.Expr.End(), ")")
		default:
			continue
		}
		d.replace(name.Expr.Pos(), name.Expr.Pos(), user+"UserPassword(")
		operands = slices.Delete(operands, i, i+2)
	}
	return operands
}

// follows reports whether e comes right after another term of its concatenation.
func (f *file) follows(e, term ast.Expr) bool {
	all := terms(f.wholeSum(e))
	i := slices.Index(all, e)
	return i > 0 && all[i-1] == term
}

// joinVerbs makes one verb of "%s:%s", if that is how a call's own format writes the two operands.
func (d *draft) joinVerbs(name, password wrapped) bool {
	a, b := name.Verb, password.Verb
	if a.Literal == nil || b.Literal == nil || a.Call != b.Call || d.formatOf(a.Call) != a.Literal.Lit {
		return false
	}
	format, end := d.constantText(a.Literal.Lit), a.Literal.Offset+a.Length
	adjacent := b.Literal.Offset == end+1 && format[end] == ':' && d.refs.Parent(name.Expr) == a.Call && d.refs.Parent(password.Expr) == a.Call
	if !adjacent || !isPlainVerb(a.Text) || !isPlainVerb(b.Text) || strings.Contains(format, "[") {
		return false
	}
	d.replaceAt(d.literalOffset(a.Literal.Lit, end), d.literalOffset(a.Literal.Lit, b.Literal.Offset+b.Length), "")
	return true
}
