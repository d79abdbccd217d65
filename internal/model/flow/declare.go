package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/urllint/urllint/internal/model/directive"
)

// declarations are what the package declares.
type declarations struct {
	info    *types.Info
	escaped map[types.Object]string          // by //urllint:escaped
	takes   map[types.Object]directive.Input // by //urllint:takes

	functions []*function
	declared  map[types.Object]*function
	order     []*global
	globals   map[types.Object]*global
	aliases   map[types.Object]types.Object // variables that hold a declared function

	stringTypes      []*types.TypeName // that other packages can use
	interfaceMethods []*types.Func
	abstract         map[string]bool        // their names
	methods          map[string][]*function // the other methods that return a string
	private          map[types.Object]bool  // exported fields that only its statements set
	converted        map[types.Object]bool  // fields that a conversion or a decoder sets
}

func newDeclarations(info *types.Info, directives *directive.Set) declarations {
	return declarations{
		info: info, escaped: directives.Escaped, takes: directives.Takes,
		declared: map[types.Object]*function{}, globals: map[types.Object]*global{}, aliases: map[types.Object]types.Object{},
		abstract: map[string]bool{}, methods: map[string][]*function{}, private: map[types.Object]bool{}, converted: map[types.Object]bool{},
	}
}

// declare registers a file's top-level declarations, so that each can be run when it is first needed.
func (s *surveyor) declare(file *ast.File) {
	test := s.InTest(file.FileStart)
	for _, spec := range file.Imports {
		if name := s.info.PkgNameOf(spec); name != nil {
			s.imported.add(name.Name())
		}
	}
	functions, globals := len(s.functions), len(s.order)
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if obj, ok := s.info.Defs[decl.Name].(*types.Func); ok && decl.Body != nil {
				fn := s.newFunction(obj, obj.Signature(), decl.Body, test)
				if decl.Recv != nil && !test && isString(firstResult(fn.sig)) {
					s.methods[fn.Name] = append(s.methods[fn.Name], fn)
				}
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					s.declareGlobals(spec, decl.Tok == token.CONST, test)
				case *ast.TypeSpec:
					s.declareType(spec)
				}
			}
		}
	}
	for _, fn := range s.functions[functions:] {
		if !fn.open {
			s.watched.add(fn.Name)
		}
	}
	for _, g := range s.order[globals:] {
		s.watched.add(g.obj.Name())
	}
}

func (d *declarations) declareType(spec *ast.TypeSpec) {
	public := spec.Name.IsExported()
	switch t := spec.Type.(type) {
	case *ast.InterfaceType:
		for _, method := range t.Methods.List {
			for _, name := range method.Names {
				if method, ok := d.info.Defs[name].(*types.Func); ok {
					d.interfaceMethods, d.abstract[name.Name] = append(d.interfaceMethods, method), true
				}
			}
		}
	case *ast.StructType:
		if !public {
			d.declareStruct(t)
		}
	default:
		if obj, ok := d.info.Defs[spec.Name].(*types.TypeName); ok && public && isString(obj.Type()) {
			d.stringTypes = append(d.stringTypes, obj)
		}
	}
}

// declareStruct notes the exported fields of a struct type that no other package can name.
// Unless a tag hands one to a decoder, this package's statements are all that set it.
func (d *declarations) declareStruct(st *ast.StructType) {
	for _, field := range st.Fields.List {
		for _, name := range field.Names {
			if name.IsExported() && field.Tag == nil {
				d.private[d.info.Defs[name]] = true
			}
		}
	}
}
