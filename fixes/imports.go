package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"
)

// imports knows the imports that a file has, and those that its fixes add.
type imports struct {
	*file
	specs []*importSpec
	added map[string]string // the name of each import that a fix adds, by path
}

type importSpec struct {
	*ast.ImportSpec
	decl   *ast.GenDecl
	path   string
	obj    *types.PkgName
	member string // a function of it, as the file spells it
	pinned bool   // no fix may delete it
}

func newImports(f *file) *imports {
	im := &imports{file: f, added: map[string]string{}}
	for _, decl := range f.syntax.Decls {
		decl, ok := decl.(*ast.GenDecl)
		if !ok || decl.Tok != token.IMPORT {
			break
		}
		for _, spec := range decl.Specs {
			spec := spec.(*ast.ImportSpec)
			path, _ := strconv.Unquote(spec.Path.Value)
			im.specs = append(im.specs, &importSpec{ImportSpec: spec, decl: decl, path: path, obj: f.info.PkgNameOf(spec)})
		}
	}
	return im
}

// noteMember remembers a function that the file names through an import.
func (im *imports) noteMember(name *types.PkgName, id *ast.Ident, parent ast.Node) {
	spec := im.specOf(name)
	if spec == nil || spec.member != "" {
		return
	}
	if selector, ok := parent.(*ast.SelectorExpr); ok && name.Name() != "." && isPlainFunc(im.info.Uses[selector.Sel]) {
		spec.member = id.Name + "." + selector.Sel.Name
	} else if isPlainFunc(im.info.Uses[id]) {
		spec.member = id.Name
	}
}

func isPlainFunc(obj types.Object) bool {
	fn, ok := obj.(*types.Func)
	return ok && fn.Signature().Recv() == nil && fn.Signature().TypeParams().Len() == 0
}

// owner returns the dot import through which obj is named, or else obj.
func (im *imports) owner(obj types.Object) types.Object {
	if obj != nil && obj.Pkg() != nil && obj.Pkg() != im.Pass.Pkg && obj.Parent() == obj.Pkg().Scope() {
		for _, spec := range im.specs {
			if spec.obj != nil && spec.obj.Name() == "." && spec.obj.Imported() == obj.Pkg() {
				return spec.obj
			}
		}
	}
	return obj
}

func (im *imports) specOf(obj types.Object) *importSpec {
	if name, ok := obj.(*types.PkgName); ok {
		if i := slices.IndexFunc(im.specs, func(spec *importSpec) bool { return spec.obj == name }); i >= 0 {
			return im.specs[i]
		}
	}
	return nil
}

// qualify returns the spelling, at pos, of a package's member. It imports the package if need be.
func (d *draft) qualify(importPath, member string, pos token.Pos) string {
	if importPath == d.Pass.Pkg.Path() {
		d.fail("")
	}
	first, _, _ := strings.Cut(member, ".")
	for _, spec := range d.imports.specs {
		if spec.path != importPath || spec.obj == nil {
			continue
		}
		if name := spec.obj.Name(); name == "." && d.imports.owner(d.resolves(first, pos)) == spec.obj {
			d.mention(spec.obj)
			return member
		} else if d.resolves(name, pos) == spec.obj {
			d.mention(spec.obj)
			return name + "." + member
		}
	}
	if !slices.Contains(d.adds, importPath) {
		d.adds = append(d.adds, importPath)
	}
	return d.imports.nameFor(importPath) + "." + member
}

// nameFor returns the one name under which the file's fixes import a package.
func (im *imports) nameFor(importPath string) string {
	if im.added[importPath] == "" {
		name := path.Base(importPath)
		for n := 1; im.declares(name); n++ {
			switch {
			case n > 1:
				name = path.Base(importPath) + strconv.Itoa(n)
			case importPath == im.Builder:
				name = "urlrules"
			case importPath == "net/url":
				name = "neturl"
			default:
				name = "std" + name
			}
		}
		im.added[importPath] = name
	}
	return im.added[importPath]
}
