package fixes

import (
	"go/ast"
	"go/types"
	"strconv"

	"github.com/urllint/urllint/internal/model/shape"
)

// isPlainVerb reports whether a verb writes a string as it is.
func isPlainVerb(verb string) bool { return verb == "" || verb == "%s" || verb == "%v" }

// typeOf returns an operand's type. A constant in a concatenation has the type of the whole.
func (f *file) typeOf(op *shape.Operand) types.Type {
	t := f.info.TypeOf(op.Expr)
	if _, sum := op.Site.Expr.(*ast.BinaryExpr); sum && op.Verb.Text == "" {
		t = f.info.TypeOf(op.Site.Expr)
	}
	if t == nil {
		return types.Typ[types.Invalid]
	}
	return types.Default(types.Unalias(t))
}

func isPlainString(t types.Type) bool {
	return t != nil && types.Default(types.Unalias(t)) == types.Typ[types.String]
}

func hasMethod(t types.Type, names ...string) bool {
	for _, name := range names {
		if obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name); obj != nil {
			return true
		}
	}
	return false
}

// asString returns the wrapper that makes an operand the string that it adds to its site.
func (d *draft) asString(op *shape.Operand) wrapper {
	t, verb, pos := d.typeOf(op), op.Verb.Text, op.Expr.Pos()
	bytes := types.Identical(t.Underlying(), types.NewSlice(types.Typ[types.Byte]))
	text := isPlainString(t.Underlying()) || bytes && verb != "%v"
	switch {
	case isPlainVerb(verb) && isPlainString(t):
		return wrapper{}
	case text && (verb == "" || isPlainVerb(verb) && !hasMethod(t, "String", "Error", "Format")):
		if d.resolves("string", pos) != types.Universe.Lookup("string") {
			d.fail("")
		}
		return call("string")
	case (verb == "%d" || verb == "%v") && t == types.Typ[types.Int]:
		return call(d.qualify("strconv", "Itoa", pos))
	case verb == "":
		d.fail("its type is not a string")
	case verb == "%v" || verb == "%s" && hasMethod(t, "String", "Error") && !hasMethod(t, "Format"):
		return call(d.qualify("fmt", "Sprint", pos))
	}
	return wrapper{d.qualify("fmt", "Sprintf", pos) + "(" + strconv.Quote(verb) + ", ", ")"}
}

// fromString returns the wrapper that gives a string the operand's type again, where the site needs that.
func (d *draft) fromString(op *shape.Operand) wrapper {
	t := d.typeOf(op)
	if op.Verb.Text != "" || isPlainString(t) {
		return wrapper{}
	}
	if named, ok := t.(interface{ Obj() *types.TypeName }); ok {
		obj := named.Obj()
		if obj.Pkg() == d.Pass.Pkg && d.resolves(obj.Name(), op.Expr.Pos()) != obj || obj.Pkg() != d.Pass.Pkg && !obj.Exported() {
			d.fail("its type cannot be named here")
		}
		if obj.Pkg() != nil && obj.Pkg() != d.Pass.Pkg {
			added := len(d.adds)
			name := d.qualify(obj.Pkg().Path(), obj.Name(), op.Expr.Pos())
			if len(d.adds) > added {
				d.fail("its type cannot be named here")
			}
			return call(name)
		}
	}
	return call(types.TypeString(t, types.RelativeTo(d.Pass.Pkg)))
}
