package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// pathSwitches tells where the package turns off fasthttp's normalizing of paths.
type pathSwitches struct {
	in         map[ast.Decl]bool // nil until it is asked for
	everywhere bool
}

// normalizes reports whether fasthttp normalizes a path that is set at pos. A declaration that sets both a path and
// the switch of a URI turns that off for itself. Any other setting, such as a client's, counts for the whole package.
func (p *Program) normalizes(pos token.Pos) bool {
	s := &p.pathSwitches
	if s.in == nil {
		s.in = map[ast.Decl]bool{}
		for id, obj := range p.info.Uses {
			if field, ok := obj.(*types.Var); ok && id.Name == known.PathSwitch && !p.InTest(id.Pos()) {
				decl := p.Refs.Decl(id.Pos())
				s.everywhere = s.everywhere || !isFieldOfURI(field) || !s.in[decl] && !p.setsPath(decl)
				s.in[decl] = true
			}
		}
	}
	return !s.everywhere && !s.in[p.Refs.Decl(pos)]
}

func (p *Program) setsPath(decl ast.Decl) bool {
	for n := range ast.Preorder(decl) {
		if call, ok := n.(*ast.CallExpr); ok {
			if entry := p.callee(call).entry; entry != nil && slices.ContainsFunc(entry.Args, func(arg known.Arg) bool { return arg.Sink == shape.Normalized }) {
				return true
			}
		}
	}
	return false
}

func isFieldOfURI(field *types.Var) bool {
	uri := field.Pkg().Scope().Lookup("URI")
	if uri == nil {
		return false
	}
	own, _, _ := types.LookupFieldOrMethod(uri.Type(), true, nil, field.Name())
	return own == field
}
