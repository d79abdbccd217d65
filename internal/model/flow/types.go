package flow

import (
	"go/ast"
	"go/constant"
	"go/types"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

var float = shape.Hole(known.Float)

// typeShapes tells what a value holds when nothing but its type is known: digits for an int, the constants of an enum.
type typeShapes struct {
	*importer
	*declarations
	typed map[*types.Named]*shape.Shape
	enums map[*types.Package]map[*types.TypeName][]*types.Const
}

func newTypeShapes(imports *importer, declared *declarations) typeShapes {
	return typeShapes{imports, declared, map[*types.Named]*shape.Shape{}, map[*types.Package]map[*types.TypeName][]*types.Const{}}
}

// orType returns value, or what its type holds if it is nil.
func (x *typeShapes) orType(value *shape.Shape, t types.Type) *shape.Shape {
	if value != nil {
		return value
	}
	return x.ofType(t)
}

// orTypeOf is like orType, and also knows the value of a constant.
func (x *typeShapes) orTypeOf(value *shape.Shape, e ast.Expr) *shape.Shape {
	if value != nil {
		return value
	}
	tv := x.info.Types[e]
	switch {
	case tv.IsNil():
		return shape.Nothing
	case tv.Value != nil && tv.Value.Kind() == constant.String:
		return shape.Text(constant.StringVal(tv.Value), nil)
	case tv.Value != nil:
		return shape.Number
	}
	return x.ofType(x.firstType(e))
}

// firstType returns the type of an expression, or of the first result of a call.
func (d *declarations) firstType(e ast.Expr) types.Type {
	t := d.info.TypeOf(e)
	if results, ok := t.(*types.Tuple); ok && results.Len() > 0 {
		return results.At(0).Type()
	}
	return t
}

// boxed keeps what the type of source says when its value is stored in an interface.
func (x *typeShapes) boxed(value *shape.Shape, source ast.Expr, to types.Type) *shape.Shape {
	if value == nil && source != nil && x.carriesText(to) {
		if id, ok := source.(*ast.Ident); ok && id.Name == "nil" || types.IsInterface(to) {
			return x.orTypeOf(nil, source)
		}
	}
	return value
}

// ofType returns what any value of a type prints as, or holds as elements.
func (x *typeShapes) ofType(t types.Type) *shape.Shape {
	switch t := t.(type) {
	case nil:
		return shape.Presume(shape.IllTyped)
	case *types.Basic:
		switch info := t.Info(); {
		case t.Kind() == types.Invalid:
			return shape.Presume(shape.IllTyped)
		case info&(types.IsInteger|types.IsBoolean) != 0:
			return shape.Number
		case info&types.IsNumeric != 0:
			return float
		}
	case *types.Alias:
		return x.ofType(types.Unalias(t))
	case *types.Named:
		return x.ofNamed(t)
	case *types.TypeParam:
		if integersOnly(t.Constraint()) {
			return shape.Number
		}
	case interface{ Elem() types.Type }:
		if !isBytes(t.(types.Type)) {
			return x.ofType(t.Elem())
		}
	}
	return shape.Anything
}

func (x *typeShapes) ofNamed(t *types.Named) *shape.Shape {
	obj := t.Obj()
	s := x.typed[t]
	if s != nil {
		return s
	}
	x.typed[t] = shape.Anything // a type may contain itself
	if entry := x.origin(obj.Pkg()).Lookup(obj, ""); entry != nil && entry.Yields != nil {
		s = shape.Hole(*entry.Yields)
	} else if part := x.escaped[obj]; part != "" {
		s = declaredEscaped(part)
	} else if !isString(t) {
		s = x.ofType(t.Underlying())
	} else if s = x.importValue(obj); s == nil {
		s = x.enum(obj)
	}
	x.typed[t] = s
	return s
}

// enum returns a cell with the constants of a string type; conversions to the type are stored in it too.
func (x *typeShapes) enum(obj *types.TypeName) *shape.Shape {
	pkg := obj.Pkg()
	if x.enums[pkg] == nil {
		x.enums[pkg] = map[*types.TypeName][]*types.Const{}
		for _, name := range pkg.Scope().Names() {
			// Not every driver shows the unexported constants of another package.
			if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && c.Val().Kind() == constant.String && (c.Exported() || pkg == x.pass.Pkg) && !x.addedByTest(c) {
				x.enums[pkg][known.Named(c.Type())] = append(x.enums[pkg][known.Named(c.Type())], c)
			}
		}
	}
	constants := x.enums[pkg][obj]
	if len(constants) == 0 || len(constants) == 1 && obj.Exported() {
		return shape.Anything
	}
	cell := &shape.Cell{Object: obj}
	for _, c := range constants {
		cell.Store(shape.Text(constant.StringVal(c.Val()), nil))
	}
	return cell.Shape()
}

// addedByTest reports whether a test file declares a constant of a type that other code declares.
func (x *typeShapes) addedByTest(c *types.Const) bool {
	named := known.Named(c.Type())
	return named != nil && inTest(x.pass.Fset, c.Pos()) && !inTest(x.pass.Fset, named.Pos())
}

func integersOnly(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&types.IsInteger != 0
	case *types.Union:
		for term := range t.Terms() {
			if !integersOnly(term.Type()) {
				return false
			}
		}
		return true
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			if integersOnly(embedded) {
				return true
			}
		}
	}
	return false
}

// carriesText reports whether values of the type are followed from place to place.
func (x *typeShapes) carriesText(t types.Type) bool {
	for range 5 { // as many as *url.Values has layers
		switch u := t.(type) {
		case *types.Basic:
			return u.Info()&types.IsString != 0
		case *types.Alias:
			t = types.Unalias(u)
		case *types.Named:
			switch u.Underlying().(type) {
			case *types.Basic:
				return isString(u) && x.ofNamed(u) == shape.Anything
			case *types.Struct:
				return isBuffer(u) || known.Is(u, "net/url", "URL") || known.Is(u, "strings", "Reader") || known.IsBuilder(u, "Builder") || isTime(u)
			case *types.Interface:
				return known.Is(u, "io", "Reader")
			}
			t = u.Underlying()
		case *types.Interface:
			return u.Empty()
		case *types.TypeParam:
			return !integersOnly(u.Constraint())
		case *types.Pointer:
			t = u.Elem()
		case *types.Map:
			t = u.Elem()
		case *types.Array:
			t = u.Elem()
		case *types.Slice:
			if t = u.Elem(); isByte(t) {
				return true
			}
		default:
			return false
		}
	}
	return false
}

// describesText reports whether the type's values say how text is rewritten.
func describesText(t types.Type) bool {
	_, isPointer := t.(*types.Pointer)
	return isPointer && (known.Is(t, "regexp", "Regexp") || known.Is(t, "strings", "Replacer") || known.Is(t, "encoding/base64", "Encoding"))
}

// zeroOf returns the zero value of a type that carries text, or nil.
func (x *typeShapes) zeroOf(t types.Type) *shape.Shape {
	switch {
	case !x.carriesText(t) || known.Is(t, "net/url", "URL") || isTime(t):
		return nil
	case isString(t) || isBytes(t) || isBuffer(t):
		return shape.Empty
	}
	return shape.Nothing
}

func (d *declarations) underlying(e ast.Expr) types.Type {
	if t := d.info.TypeOf(e); t != nil {
		return t.Underlying()
	}
	return nil
}

func basicInfo(t types.Type) types.BasicInfo {
	if t != nil {
		if basic, ok := t.Underlying().(*types.Basic); ok {
			return basic.Info()
		}
	}
	return 0
}

func isString(t types.Type) bool { return basicInfo(t)&types.IsString != 0 }

func isByte(t types.Type) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && (basic.Kind() == types.Byte || basic.Kind() == types.Rune)
}

func isSlice(t types.Type) bool {
	if t == nil {
		return false
	}
	_, ok := t.Underlying().(*types.Slice)
	return ok
}

func isBytes(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Slice:
		return isByte(t.Elem())
	case *types.Array:
		return isByte(t.Elem())
	}
	return false
}

func isStruct(t types.Type) bool {
	_, ok := t.Underlying().(*types.Struct)
	return ok
}

// isReference reports whether a function that is given a value of the type can change its caller's text.
func isReference(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Pointer:
		return isString(u.Elem()) || isBuffer(t)
	case *types.Slice, *types.Map:
		return true
	}
	return isBuffer(t)
}

func isTypeParam(t types.Type) bool {
	_, ok := t.(*types.TypeParam)
	return ok
}

func isTime(t types.Type) bool { return known.Is(t, "time", "Time") }

func isInterface(t types.Type) bool { return t != nil && types.IsInterface(t) }

func isBuffer(t types.Type) bool {
	return known.Is(t, "strings", "Builder") || known.Is(t, "bytes", "Buffer")
}

func (x *typeShapes) returnsText(sig *types.Signature) bool {
	for i := range min(sig.Results().Len(), len(tuple{})) {
		if x.carriesText(sig.Results().At(i).Type()) {
			return true
		}
	}
	return false
}
