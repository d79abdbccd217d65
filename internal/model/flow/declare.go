package flow

import (
	"go/ast"
	"go/token"
	"go/types"
)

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

func (p *Program) declareType(spec *ast.TypeSpec) {
	public := spec.Name.IsExported()
	switch t := spec.Type.(type) {
	case *ast.InterfaceType:
		for _, method := range t.Methods.List {
			for _, name := range method.Names {
				if method, ok := p.info.Defs[name].(*types.Func); ok {
					p.interfaceMethods, p.abstract[name.Name] = append(p.interfaceMethods, method), true
				}
			}
		}
	case *ast.StructType:
		if !public {
			p.declareStruct(t)
		}
	default:
		if obj, ok := p.info.Defs[spec.Name].(*types.TypeName); ok && public && isString(obj.Type()) {
			p.stringTypes = append(p.stringTypes, obj)
		}
	}
}

// declareStruct notes the exported fields of a struct type that no other package can name.
// Unless a tag hands one to a decoder, this package's statements are all that set it.
func (p *Program) declareStruct(st *ast.StructType) {
	for _, field := range st.Fields.List {
		for _, name := range field.Names {
			if name.IsExported() && field.Tag == nil {
				p.private[p.info.Defs[name]] = true
			}
		}
	}
}
