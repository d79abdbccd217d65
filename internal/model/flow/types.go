package flow

import (
	"go/ast"
	"go/constant"
	"go/types"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

var float = shape.Hole(known.Float)

func (p *Program) orType(value *shape.Shape, t types.Type) *shape.Shape {
	if value != nil {
		return value
	}
	return p.ofType(t)
}

func (p *Program) orTypeOf(value *shape.Shape, e ast.Expr) *shape.Shape {
	if value != nil {
		return value
	}
	tv := p.info.Types[e]
	switch {
	case tv.IsNil():
		return shape.Nothing
	case tv.Value != nil && tv.Value.Kind() == constant.String:
		return shape.Text(constant.StringVal(tv.Value), nil)
	case tv.Value != nil:
		return shape.Number
	}
	return p.ofType(p.firstType(e))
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
func (p *Program) boxed(value *shape.Shape, source ast.Expr, to types.Type) *shape.Shape {
	if value == nil && source != nil && p.carriesText(to) {
		if id, ok := source.(*ast.Ident); ok && id.Name == "nil" || types.IsInterface(to) {
			return p.orTypeOf(nil, source)
		}
	}
	return value
}

// ofType returns what any value of a type prints as, or holds as elements.
func (p *Program) ofType(t types.Type) *shape.Shape {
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
		return p.ofType(types.Unalias(t))
	case *types.Named:
		return p.ofNamed(t)
	case *types.TypeParam:
		if integersOnly(t.Constraint()) {
			return shape.Number
		}
	case interface{ Elem() types.Type }:
		if !isBytes(t.(types.Type)) {
			return p.ofType(t.Elem())
		}
	}
	return shape.Anything
}

func (p *Program) ofNamed(t *types.Named) *shape.Shape {
	obj := t.Obj()
	s := p.typed[t]
	if s != nil {
		return s
	}
	p.typed[t] = shape.Anything // a type may contain itself
	if entry := p.origin(obj.Pkg()).Lookup(obj, ""); entry != nil && entry.Yields != nil {
		s = shape.Hole(*entry.Yields)
	} else if part := p.escaped[obj]; part != "" {
		s = declaredEscaped(part)
	} else if !isString(t) {
		s = p.ofType(t.Underlying())
	} else if s = p.importValue(obj); s == nil {
		s = p.enum(obj)
	}
	p.typed[t] = s
	return s
}

// enum returns a cell with the constants of a string type; conversions to the type are stored in it too.
func (p *Program) enum(obj *types.TypeName) *shape.Shape {
	pkg := obj.Pkg()
	if p.enums[pkg] == nil {
		p.enums[pkg] = map[*types.TypeName][]*types.Const{}
		for _, name := range pkg.Scope().Names() {
			// Not every driver shows the unexported constants of another package.
			if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && c.Val().Kind() == constant.String && (c.Exported() || pkg == p.pass.Pkg) && !p.addedByTest(c) {
				p.enums[pkg][known.Named(c.Type())] = append(p.enums[pkg][known.Named(c.Type())], c)
			}
		}
	}
	constants := p.enums[pkg][obj]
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
func (p *Program) addedByTest(c *types.Const) bool {
	named := known.Named(c.Type())
	return named != nil && p.InTest(c.Pos()) && !p.InTest(named.Pos())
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
func (p *Program) carriesText(t types.Type) bool {
	for range 5 { // as many as *url.Values has layers
		switch u := t.(type) {
		case *types.Basic:
			return u.Info()&types.IsString != 0
		case *types.Alias:
			t = types.Unalias(u)
		case *types.Named:
			switch u.Underlying().(type) {
			case *types.Basic:
				return isString(u) && p.ofNamed(u) == shape.Anything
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
func (p *Program) zeroOf(t types.Type) *shape.Shape {
	switch {
	case !p.carriesText(t) || known.Is(t, "net/url", "URL") || isTime(t):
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
