// Package trail follows text forward from where it is taken out of a URL, to see whether anything decodes it.
//
// Package flow asks what a string that arrives somewhere is made of. This package asks the reverse: what becomes of
// one value, in all its uses. It stays within a package, and leaves tests out.
package trail

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// A Package holds the places of one package at which a trail can start.
type Package struct {
	syntax
	pass  *analysis.Pass
	files []*ast.File

	members       map[string][]*ast.SelectorExpr // the mentions of the watched members, by name
	sources       []*ast.SelectorExpr            // the mentions of members that hand out encoded text
	decodes       []*ast.CallExpr
	fileSchemes   []*ast.BasicLit // "file://"
	querySplits   []*ast.CallExpr // strings.Split(s, "&")
	speaksOAuth   bool
	routerDecodes bool // it has the router decode the values of routes

	outlines      map[*ast.FuncDecl]*outline
	callers       map[types.Object][]*ast.CallExpr
	decodedFields map[types.Object]bool
}

// watched holds the names of the members that a trail can start at.
var watched = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{"Path": true, "BasicAuth": true, "SetBasicAuth": true, "EncodeToString": true, "QueryEscape": true, "PathEscape": true}
	names["Parse"], names["ParseRequestURI"], names["EscapeString"], names["HTMLEscapeString"] = true, true, true, true
	for _, row := range known.Rows() {
		for name := range strings.FieldsSeq(row.Names) {
			if row.Entry.Undecoded != 0 || decodes(&row.Entry) {
				names[name[strings.IndexByte(name, '.')+1:]] = true
			}
		}
	}
	return names
})

// Scan finds where the trails of a package start.
func Scan(pass *analysis.Pass, index *refs.Index) *Package {
	p := &Package{syntax: syntax{pass.TypesInfo, index}, pass: pass, members: map[string][]*ast.SelectorExpr{}, speaksOAuth: guess.OAuth(pass.Pkg.Path())}
	p.outlines = map[*ast.FuncDecl]*outline{}
	names := watched()
	for _, file := range pass.Files {
		if strings.HasSuffix(pass.Fset.File(file.FileStart).Name(), "_test.go") {
			continue
		}
		p.files = append(p.files, file)
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.SelectorExpr:
				if names[n.Sel.Name] {
					p.noteMember(n)
				}
			case *ast.Ident:
				p.routerDecodes = p.routerDecodes || n.Name == "UnescapePath" && isField(p.info.Uses[n])
			case *ast.CallExpr:
				if splitsAtAmpersand(n) {
					p.querySplits = append(p.querySplits, n)
				}
			case *ast.ImportSpec:
				p.speaksOAuth = p.speaksOAuth || guess.OAuth(n.Path.Value)
			case *ast.BasicLit:
				if n.Value == `"file://"` || n.Value == `"file:///"` {
					p.fileSchemes = append(p.fileSchemes, n)
				}
				p.speaksOAuth = p.speaksOAuth || strings.Contains(n.Value, `"grant_type`) && guess.OAuth(n.Value)
			}
			return true
		})
	}
	return p
}

func (p *Package) noteMember(e *ast.SelectorExpr) {
	obj := p.info.Uses[e.Sel]
	if obj == nil || obj.Pkg() == p.pass.Pkg {
		return
	}
	p.members[e.Sel.Name] = append(p.members[e.Sel.Name], e)
	switch entry := p.entry(e); {
	case entry == nil:
	case entry.Undecoded != 0:
		p.sources = append(p.sources, e)
	case decodes(entry) && p.callOf(e) != nil && len(p.callOf(e).Args) == 1:
		p.decodes = append(p.decodes, p.callOf(e))
	}
}

func decodes(entry *known.Entry) bool {
	return takes(entry, 0, shape.QueryDecode) || takes(entry, 0, shape.PathDecode)
}

// takes reports whether argument i of a library function ends up in a sink.
func takes(entry *known.Entry, i int, sink shape.Sink) bool {
	return slices.ContainsFunc(entry.Args, func(arg known.Arg) bool { return arg.Sink == sink && (arg.Index == i || arg.Index == known.Each) })
}

// callsOf returns the calls of a function of the package.
func (p *Package) callsOf(fn types.Object) []*ast.CallExpr {
	if p.callers == nil {
		p.callers = map[types.Object][]*ast.CallExpr{}
		for _, file := range p.files {
			for call := range all[*ast.CallExpr](file) {
				if callee := typeutil.StaticCallee(p.info, call); callee != nil && callee.Pkg() == p.pass.Pkg {
					p.callers[callee] = append(p.callers[callee], call)
				}
			}
		}
	}
	return p.callers[fn]
}
