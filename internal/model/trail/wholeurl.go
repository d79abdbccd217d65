package trail

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/refs"
)

// This file finds whole URLs that go to a function which is made for something else.

// A Mistaken is a URL that is taken for other text.
type Mistaken struct {
	Expr    ast.Expr      // what is at fault
	Call    *ast.CallExpr // which parses or escapes the URL
	At      ast.Node      // the other place that shows the mistake
	Certain bool          // the harm does not rest on a name
}

// calls returns the calls, with one argument, of a function such as "net/url.Parse".
func (p *Package) calls(pkg, name string) (found []*ast.CallExpr) {
	for _, member := range p.members[name] {
		if call := p.callOf(member); call != nil && len(call.Args) == 1 && p.calleeName(call) == pkg+"."+name {
			found = append(found, call)
		}
	}
	return found
}

// parsedInto returns the variable that gets the URL which a call parses, or nil.
func (x syntax) parsedInto(call *ast.CallExpr) *types.Var {
	if targets, _ := refs.Sides(x.refs.Parent(call)); len(targets) == 2 {
		return x.refs.Local(targets[0])
	}
	return nil
}

// ReferencesInPaths finds text that is parsed as a URL, and then joined as it is into a decoded path.
//
//	ref, err := url.Parse(link)
//	base.Path = path.Join(base.Path, link)
func (p *Package) ReferencesInPaths() (found []Mistaken) {
	for _, call := range p.calls("net/url", "Parse") {
		v := p.refs.Local(call.Args[0])
		if v == nil {
			continue
		}
		for _, e := range p.endsOf(func(f *follower) { f.variable(v, call, text{piece: call.Args[0]}) }) {
			if e.purpose == urlPath && e.inURL && e.cut == nil && !e.trimmed && p.function(e.at) == p.function(call) {
				found = append(found, Mistaken{e.at.(ast.Expr), call, call, false})
			}
		}
	}
	return found
}

// UnsplitFragments finds url.ParseRequestURI on text that can have a fragment, which it leaves in the path or the query.
func (p *Package) UnsplitFragments() (found []Mistaken) {
	for _, call := range p.calls("net/url", "ParseRequestURI") {
		u := p.parsedInto(call)
		if u == nil {
			continue
		}
		var kept, fragment ast.Node
		for _, ref := range p.refs.Of(u) {
			switch member, _ := ref.Parent.(*ast.SelectorExpr); {
			case ref.Write || ref.Ident.Pos() < call.End():
			case member == nil || member.Sel.Name == "String":
				if _, compared := ref.Parent.(*ast.BinaryExpr); !compared {
					kept = ref.Ident
				}
			case member.Sel.Name == "Fragment" && p.valueOf(member) == nil:
				fragment = member
			}
		}
		if fragment != nil {
			found = append(found, Mistaken{call.Args[0], call, fragment, true})
		} else if kept != nil && (guess.ReturnAddress(u.Name()) || p.isReturnAddress(call.Args[0])) {
			found = append(found, Mistaken{call.Args[0], call, kept, false})
		}
	}
	return found
}

// isReturnAddress reports whether e, or the key under which it is looked up, is named as a URL that someone else chooses.
func (x syntax) isReturnAddress(e ast.Expr) bool {
	return guess.ReturnAddress(nameOf(e)) || guess.ReturnAddress(x.routeName(e))
}

// HTMLEscapedURLs finds a URL that is escaped for HTML, and then read as a URL or stored back in its own field.
func (p *Package) HTMLEscapedURLs() (found []Mistaken) {
	escapers := slices.Concat(p.calls("html", "EscapeString"), p.calls("html/template", "HTMLEscapeString"), p.calls("text/template", "HTMLEscapeString"))
	for _, call := range escapers {
		for _, e := range p.from(call) {
			if !e.inURL && e.cut == nil && (e.purpose == wholeURL || e.purpose == Field && guess.URL(e.target) && p.updatesField(e)) {
				found = append(found, Mistaken{call, call, e.at, e.purpose == wholeURL})
			}
		}
	}
	return found
}

// updatesField reports whether the statement that stores text in a field computes it from that same field.
func (p *Package) updatesField(e end) bool {
	targets, values := refs.Sides(e.at)
	return len(targets) == 1 && has(values[0], func(read *ast.SelectorExpr) bool { return types.ExprString(read) == types.ExprString(targets[0]) })
}
