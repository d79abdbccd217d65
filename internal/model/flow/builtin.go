package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/shape"
)

func (f *frame) convert(call *ast.CallExpr, to types.Type) *shape.Shape {
	if len(call.Args) != 1 {
		return nil
	}
	e := call.Args[0]
	value := f.eval(e)
	if f.convertedTo(to); !isString(to) && !f.carriesText(to) {
		if _, ok := isCharacter(e); ok {
			return value
		}
		return nil
	}
	if basicInfo(f.info.TypeOf(e))&types.IsInteger != 0 && isString(to) {
		return f.character(e, value)
	}
	value = f.orTypeOf(value, e)
	if _, named := to.(*types.Named); named && isString(to) {
		switch typed := f.ofType(to); {
		case typed.Kind == shape.KindRef && !f.fn.Test:
			f.deposit(typed.Cell, value)
		case typed.Kind == shape.KindHole && typed.Profile().Is(shape.Escaped):
			return typed
		}
	}
	return value
}

// character returns a byte or rune as text. Code that copies single bytes is presumed to choose them.
func (f *frame) character(e ast.Expr, value *shape.Shape) *shape.Shape {
	if lit, ok := isCharacter(e); ok {
		f.fn.encodes = f.fn.encodes || lit.Value == "'%'"
		return f.literal(lit, nil)
	}
	if value != nil && !value.HasParam() {
		return value
	}
	if c := f.info.Types[e].Value; c != nil && c.Kind() == constant.Int {
		r, _ := constant.Int64Val(c)
		return shape.Text(string(rune(r)), nil)
	}
	return shape.Presume(shape.ChosenBytes)
}

func (f *frame) builtin(name string, call *ast.CallExpr) *shape.Shape {
	switch {
	case len(call.Args) == 0:
	case name == "len" || name == "cap":
		f.inspect(call.Args[0])
	case name == "append":
		return f.append(call)
	case name == "make", name == "new" && f.info.Types[call.Args[0]].IsType():
		for _, size := range call.Args[1:] {
			f.inspect(size)
		}
		return f.zeroOf(f.info.TypeOf(call.Args[0]))
	case name == "new":
		return f.eval(call.Args[0])
	case name == "copy" && len(call.Args) == 2:
		f.eval(call.Args[0])
		f.fill(call.Args[0], shape.Element(f.value(call.Args[1])))
	default:
		f.arguments(call)
		f.dead = f.dead || name == "panic"
	}
	return nil
}

func (f *frame) append(call *ast.CallExpr) *shape.Shape {
	args, t := f.arguments(call), f.info.TypeOf(call)
	if t == nil || !f.carriesText(t) {
		f.leak(call, callee{}, args)
		return nil
	}
	list := f.orTypeOf(args.at(0), call.Args[0])
	var added []*shape.Shape
	for i, e := range call.Args[1:] {
		switch value := args.at(i + 1); {
		case isBytes(t) && !call.Ellipsis.IsValid():
			added = append(added, f.character(e, value))
		case isBytes(t):
			added = append(added, f.piece(e, f.orTypeOf(value, e)))
		case !call.Ellipsis.IsValid():
			added = append(added, f.element(e, f.orTypeOf(value, e)))
		default:
			return shape.Either(shape.Element(list), shape.Element(f.orTypeOf(value, e)))
		}
	}
	if isBytes(t) {
		return shape.Concat(append([]*shape.Shape{list}, added...)...)
	}
	return appended(list, added...)
}

// isCharacter reports whether e is a character literal.
func isCharacter(e ast.Expr) (*ast.BasicLit, bool) {
	lit, ok := ast.Unparen(e).(*ast.BasicLit)
	return lit, ok && lit.Kind == token.CHAR
}
