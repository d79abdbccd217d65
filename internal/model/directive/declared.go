package directive

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// isInline reports whether a comment has the form that can stand within a line.
func isInline(comment *ast.Comment) bool { return comment.Text[1] == '*' }

// declaredBy returns the names that a comment on the nodes' line declares.
// Within a line, it belongs to the last field that starts before it.
func declaredBy(nodes []ast.Node, comment *ast.Comment) []*ast.Ident {
	var declared []*ast.Ident
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.Field:
			if declared == nil || isInline(comment) && n.Pos() < comment.Pos() {
				declared = n.Names
			}
		case *ast.FuncDecl:
			if !isInline(comment) {
				return []*ast.Ident{n.Name}
			}
		case *ast.TypeSpec:
			switch n.Type.(type) {
			case *ast.StructType, *ast.InterfaceType:
			default:
				return []*ast.Ident{n.Name}
			}
		case *ast.ValueSpec:
			return n.Names
		case *ast.AssignStmt:
			if n.Tok == token.DEFINE && !isInline(comment) {
				for _, target := range n.Lhs {
					if name, ok := target.(*ast.Ident); ok {
						declared = append(declared, name)
					}
				}
				return declared
			}
		}
	}
	return declared
}

// paramCalled returns the parameter with a name, of the first function or function type among nodes.
func paramCalled(name string, nodes []ast.Node, info *types.Info) []types.Object {
	for _, n := range nodes {
		if fn, ok := n.(*ast.FuncType); ok {
			for _, field := range fn.Params.List {
				if i := slices.IndexFunc(field.Names, func(id *ast.Ident) bool { return id.Name == name }); i >= 0 {
					return []types.Object{info.Defs[field.Names[i]]}
				}
			}
			break
		}
	}
	return nil
}

// paramsAt returns the parameters on which a comment stands. An inline comment follows its
// parameter, and any other needs a line that declares parameters only once.
func (l *layout) paramsAt(comment *ast.Comment, nodes []ast.Node, info *types.Info) (params []types.Object) {
	var fields []*ast.Field
	for _, n := range nodes {
		if field, ok := n.(*ast.Field); ok && l.params[field] {
			if isInline(comment) && field.Pos() < comment.Pos() {
				fields = nil
			} else if isInline(comment) {
				continue
			}
			fields = append(fields, field)
		}
	}
	if len(fields) != 1 {
		return nil
	}
	if unnamed := info.Implicits[fields[0]]; unnamed != nil {
		return []types.Object{unnamed}
	}
	for _, name := range fields[0].Names {
		if !isInline(comment) {
			params = append(params, info.Defs[name])
		} else if name.Pos() < comment.Pos() {
			params = []types.Object{info.Defs[name]}
		}
	}
	return params
}
