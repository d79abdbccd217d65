package trail

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
)

// SeemsPath reports whether the argument of a decoder is a path or a file name, by where it comes from or goes to.
// That does not count if the package writes text with url.QueryEscape, or the function splits a query.
func (p *Package) SeemsPath(arg ast.Expr) bool {
	decode, _ := p.refs.Parent(arg).(*ast.CallExpr)
	if fn := p.outline(arg); decode == nil || len(p.members["QueryEscape"]) > 0 || fn.splitsQuery || fn.mentions("RawQuery") {
		return false
	}
	return p.spellsPath(arg) || slices.ContainsFunc(p.argumentsFor(arg), p.spellsPath) ||
		slices.ContainsFunc(p.from(decode), func(e end) bool { return e.purpose == FileName })
}

// spellsPath reports whether e is named as a path, is the last segment of one, or is cut from a file URL.
func (p *Package) spellsPath(e ast.Expr) bool {
	return guess.PathText(nameOf(e)) || p.calleeName(e) == "path.Base" ||
		has(e, func(lit *ast.BasicLit) bool { return strings.HasPrefix(lit.Value, `"file:`) })
}

// argumentsFor returns what the package passes for e, if that is a parameter.
func (p *Package) argumentsFor(e ast.Expr) (args []ast.Expr) {
	fn := p.function(e)
	if fn == nil {
		return nil
	}
	if declared, ok := p.info.Defs[fn.Name].(*types.Func); ok {
		i := slices.Index(slices.Collect(declared.Signature().Params().Variables()), p.refs.Local(e))
		for _, call := range p.callsOf(declared) {
			if i >= 0 && i < len(call.Args) {
				args = append(args, call.Args[i])
			}
		}
	}
	return args
}
