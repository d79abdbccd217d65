package form

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strconv"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/shape"
)

// A wrapped is an operand with the wrapper that must go around its string.
type wrapped struct {
	*shape.Operand
	edit.Wrapper
}

// wrapOperands puts the wrappers around their operands. One that was no string becomes one, and its verb "%s".
//
//	fmt.Sprintf("?at=%+d", offset)
//	fmt.Sprintf("?at=%s", url.QueryEscape(fmt.Sprintf("%+d", offset)))
func wrapOperands(f *Fix, operands []wrapped) {
	same, verbCount := map[ast.Expr][]wrapped{}, map[ast.Expr]int{}
	for _, o := range operands {
		same[o.Expr] = append(same[o.Expr], o)
	}
	for _, op := range formattedOperands(f.Site) {
		verbCount[op.Expr]++
	}
	var changes []changedVerb
	var again []wrapped // formatted more than once, and not always alike
	for _, o := range operands {
		if call := soleFormatting(f, o.Operand); call != nil {
			f.Wrap(call, o.Wrapper)
			continue
		}
		w := asString(f, o.Operand).In(o.Wrapper).In(asItsType(f, o.Operand))
		differs := func(p wrapped) bool { return p.Wrapper != o.Wrapper || p.Verb.Text != o.Verb.Text }
		switch all := same[o.Expr]; {
		case len(all) < verbCount[o.Expr] || slices.ContainsFunc(all, differs):
			again = append(again, wrapped{o.Operand, w})
		case o.Operand != all[0].Operand: // an earlier verb has wrapped this argument
		case o.Role == shape.Accumulator: // u += x becomes u = w(u) + x
			f.Replace(o.Site.Assign.TokPos, o.Site.Assign.Rhs[0].Pos(), "= "+w.Before+f.Copy(o.Expr, o.Expr.Pos())+w.After+" + ")
		default:
			f.Wrap(o.Expr, w)
		}
		if !isPlainVerb(o.Verb.Text) {
			changes = append(changes, changedVerb{Verb: o.Verb, to: "%s"})
		}
	}
	if len(again) > 0 {
		changes = addArguments(f, again, changes)
	}
	changeVerbs(f, changes)
}

// formattedOperands returns the operands of a site that a verb of a format writes.
func formattedOperands(site *shape.Site) (operands []*shape.Operand) {
	if site != nil {
		for _, piece := range site.Pieces {
			if piece.Operand != nil && piece.Operand.Verb.Call != nil {
				operands = append(operands, piece.Operand)
			}
		}
	}
	return operands
}

// soleFormatting returns the call, such as fmt.Sprintf("%4d", n), that writes an operand and nothing else, or nil.
func soleFormatting(f *Fix, op *shape.Operand) ast.Expr {
	call, _ := f.Tree.Parent(op.Expr).(*ast.CallExpr)
	switch name := f.Tree.Callee(call); {
	case op.Verb.Text == "":
	case name == "fmt.Sprint" && len(call.Args) == 1, name == "fmt.Sprintf" && len(call.Args) == 2 && f.Tree.Constant(call.Args[0]) == op.Verb.Text:
		return call
	}
	return nil
}

// isPlainVerb reports whether a verb writes a string as it is.
func isPlainVerb(verb string) bool { return verb == "" || verb == "%s" || verb == "%v" }

// typeOf returns an operand's type. A constant in a concatenation has the type of the whole.
func typeOf(f *Fix, op *shape.Operand) types.Type {
	e := op.Expr
	if _, sum := op.Site.Expr.(*ast.BinaryExpr); sum && op.Verb.Text == "" {
		e = op.Site.Expr
	}
	return types.Default(types.Unalias(cmp.Or[types.Type](f.Tree.Info.TypeOf(e), types.Typ[types.Invalid])))
}

// asString returns the wrapper that makes an operand the string that it adds to its site.
func asString(f *Fix, op *shape.Operand) edit.Wrapper {
	t, verb := typeOf(f, op), op.Verb.Text
	has := func(method string) bool {
		obj, _, _ := types.LookupFieldOrMethod(t, true, nil, method)
		return obj != nil
	}
	isText := syntax.IsString(t.Underlying()) || verb != "%v" && types.Identical(t.Underlying(), types.NewSlice(types.Typ[types.Byte]))
	switch {
	case isPlainVerb(verb) && syntax.IsString(t):
		return edit.Wrapper{}
	case isText && (verb == "" || isPlainVerb(verb) && !has("String") && !has("Error") && !has("Format")):
		return edit.Call(f.Name(types.Universe.Lookup("string"), op.Expr.Pos()))
	case verb == "":
		f.Fail("its type is not a string")
	case verb == "%v" || verb == "%s" && (has("String") || has("Error")) && !has("Format"):
		return f.call(op.Expr, "fmt", "Sprint")
	}
	return edit.Wrapper{Before: f.Qualify("fmt", "Sprintf", op.Expr.Pos()) + "(" + strconv.Quote(verb) + ", ", After: ")"}
}

// asItsType returns the wrapper that gives a string the operand's type again, where the site needs that.
func asItsType(f *Fix, op *shape.Operand) edit.Wrapper {
	t := typeOf(f, op)
	named, ok := t.(interface{ Obj() *types.TypeName })
	switch {
	case op.Verb.Text != "" || syntax.IsString(t):
		return edit.Wrapper{}
	case !ok:
		return edit.Call(t.String())
	case f.File.Means(named.Obj(), op.Expr.Pos()):
		return edit.Call(f.Name(named.Obj(), op.Expr.Pos()))
	case !f.require(named.Obj().Exported() && f.File.Imports(named.Obj().Pkg()), "its type cannot be named here"):
		return edit.Wrapper{}
	}
	return f.call(op.Expr, named.Obj().Pkg().Path(), named.Obj().Name())
}
