package fixes

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/verbs"
)

const becomesFormat = "the string is later used as a printf format, where an escape is a verb"

// formatOf returns the format of a call that is like printf, or nil.
func (f *file) formatOf(call *ast.CallExpr) ast.Expr {
	sig, _ := f.info.TypeOf(call.Fun).(*types.Signature)
	if sig == nil || !sig.Variadic() || sig.Params().Len() < 2 || len(call.Args) < sig.Params().Len()-1 {
		return nil
	}
	return call.Args[sig.Params().Len()-2]
}

// inFormat reports whether a site's string becomes part of a printf format, in which an escape would be read as a verb.
func (f *file) inFormat(site *shape.Site) bool {
	return slices.ContainsFunc(site.Pieces, func(piece *shape.Shape) bool {
		return piece.Operand != nil && f.Layout.InFormat(piece.Operand.Expr)
	})
}

// printfAround returns the call whose format is, or has as a term, the expression e, or nil.
func (f *file) printfAround(e ast.Expr) *ast.CallExpr {
	format := f.wholeSum(e)
	if call, ok := f.refs.Parent(format).(*ast.CallExpr); ok && f.formatOf(call) == format {
		return call
	}
	return nil
}

// takeOutOfFormat makes arguments of the operands that are terms of a format, each inside its wrapper.
// Where it cannot, it doubles their '%'.
func (d *draft) takeOutOfFormat(operands []wrapped) {
	printf := d.printfAround(operands[0].Expr)
	if printf == nil || slices.ContainsFunc(operands, func(o wrapped) bool { return d.printfAround(o.Expr) != printf }) {
		d.fail(becomesFormat)
		return
	}
	format := d.formatOf(printf)
	if out, ok := d.asArguments(printf, operands); ok && !d.wrapOnly {
		d.rewriteSpan(format.Pos(), printf.Args[len(printf.Args)-1].End(), out)
		return
	}
	if format == operands[0].Expr && format != printf.Args[len(printf.Args)-1] {
		d.fail("the string is the format of further arguments")
	}
	for _, o := range operands {
		d.wrap(o.Expr, o.in(d.replaceAll("%", "%%", o.Expr.Pos())))
	}
}

// asArguments returns a call's format and arguments, with a verb in place of each term that is no literal.
func (d *draft) asArguments(printf *ast.CallExpr, operands []wrapped) (out code, ok bool) {
	format := d.formatOf(printf)
	rest := printf.Args[slices.Index(printf.Args, format)+1:]
	var text strings.Builder
	var args []code
	for _, term := range terms(format) {
		lit, _ := term.(*ast.BasicLit)
		if lit == nil {
			if len(args) > 0 && !d.pure(term) {
				return nil, false
			}
			arg := code{{expr: term}}
			if i := slices.IndexFunc(operands, func(o wrapped) bool { return o.Expr == term }); i >= 0 {
				arg = arg.wrapped(operands[i].wrapper)
			}
			args = append(args, arg)
			text.WriteString("%s")
			continue
		}
		_, taken := verbs.Parse(d.constantText(term), 0)
		if d.faultyVerbs[lit] || taken < 0 || taken > len(rest) || strings.Contains(d.constantText(term), "%[") {
			return nil, false
		}
		for _, arg := range rest[:taken] {
			args = append(args, code{{expr: arg}})
		}
		rest = rest[taken:]
		text.WriteString(d.constantText(term))
	}
	return joined(slices.Insert(args, 0, source(quote(text.String()))), ", "), len(rest) == 0 && !printf.Ellipsis.IsValid()
}
