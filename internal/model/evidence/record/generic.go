package record

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strconv"

	"github.com/urllint/urllint/internal/model/evidence"
	"github.com/urllint/urllint/internal/model/known"
)

// Generic code is read once, for all its type arguments.

// instances links the type arguments in some files to the type parameters that they stand for.
func (r *recorder) instances(files []*ast.File) {
	var names []*ast.Ident
	for _, objects := range []map[*ast.Ident]types.Object{r.info.Defs, r.info.Uses} {
		for name, obj := range objects {
			r.nameTypeParams(typeParamsOf(obj), obj)
			if fn, ok := obj.(*types.Func); ok && fn.Signature().RecvTypeParams() != nil && known.Named(fn.Signature().Recv().Type()) != nil {
				r.nameTypeParams(fn.Signature().RecvTypeParams(), known.Named(fn.Signature().Recv().Type()))
			}
			if typeParamsOf(obj) != nil && !r.isStandard(obj.Pkg()) && r.info.ObjectOf(name) == obj {
				names = append(names, name)
			}
		}
	}
	fileOf := func(name *ast.Ident) int {
		return slices.IndexFunc(files, func(file *ast.File) bool { return file.FileStart <= name.Pos() && name.Pos() < file.FileEnd })
	}
	names = slices.DeleteFunc(names, func(name *ast.Ident) bool { return fileOf(name) < 0 })
	slices.SortFunc(names, func(a, b *ast.Ident) int { return cmp.Or(fileOf(a)-fileOf(b), cmp.Compare(a.Pos(), b.Pos())) })
	for _, name := range names {
		params, arguments := typeParamsOf(r.info.ObjectOf(name)), r.info.Instances[name].TypeArgs
		for i := range min(params.Len(), arguments.Len()) {
			r.instantiate(params.At(i), arguments.At(i))
		}
	}
}

// typeParamsOf returns the type parameters of a generic function or type, or nil.
func typeParamsOf(obj types.Object) *types.TypeParamList {
	switch obj.(type) {
	case *types.Func, *types.TypeName:
		if generic, ok := obj.Type().(interface{ TypeParams() *types.TypeParamList }); ok {
			return generic.TypeParams()
		}
	}
	return nil
}

func (r *recorder) instantiate(param *types.TypeParam, argument types.Type) {
	r.matchFields(structIn(argument), structIn(param), 0)
	r.alias(r.box(argument, emptyInterface), r.dynamic(param), emptyInterface)
	if isInterface(param) && !isInterface(argument) {
		r.box(argument, param)
	}
}

// dynamic returns the node for what reflection reaches in the types that a type parameter stands for.
func (r *recorder) dynamic(param *types.TypeParam) evidence.Node {
	return r.sharedStore("type parameter " + strconv.Itoa(param.Index()) + " of " + r.generics[param])
}

// nameTypeParams notes the function or type to which some type parameters belong. Each method declares its type's anew.
func (r *recorder) nameTypeParams(params *types.TypeParamList, owner types.Object) {
	for param := range params.TypeParams() {
		r.generics[param] = owner.Pkg().Path() + "." + owner.Name()
	}
}

// coreOf returns the one underlying type that a type parameter allows, or nil. Strings and bytes together count as bytes.
func coreOf(param *types.TypeParam) types.Type {
	switch terms := termsOf(param.Constraint()); {
	case len(terms) == 1:
		return terms[0]
	case len(terms) > 1 && !slices.ContainsFunc(terms, func(t types.Type) bool { return !isBytes(t) }):
		return byteSlice
	}
	return nil
}

var byteSlice = types.NewSlice(types.Typ[types.Byte])

// termsOf returns the underlying types that a constraint names.
func termsOf(constraint types.Type) (terms []types.Type) {
	switch t := constraint.Underlying().(type) {
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			terms = append(terms, termsOf(embedded)...)
		}
	case *types.Union:
		for term := range t.Terms() {
			terms = append(terms, termsOf(term.Type())...)
		}
	default:
		return []types.Type{t}
	}
	return terms
}
