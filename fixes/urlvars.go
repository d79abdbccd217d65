package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/refs"
)

// madeBy returns the literal or the call of url.Parse that gives a url.URL variable its only value, or nil.
func (f *file) madeBy(u *types.Var) ast.Expr {
	if u == nil || len(f.writes(u)) != 1 {
		return nil
	}
	name := f.writes(u)[0]
	value := f.assignedTo(name)
	if assign, ok := f.refs.Parent(name).(*ast.AssignStmt); ok && value == nil {
		value = assign.Rhs[0]
	}
	if address, ok := value.(*ast.UnaryExpr); ok && address.Op == token.AND {
		value = address.X
	}
	switch value := value.(type) {
	case *ast.CompositeLit:
		return value
	case *ast.CallExpr:
		if name := f.calleeName(value); name == "net/url.Parse" || name == "net/url.ParseRequestURI" {
			return value
		}
	}
	return nil
}

// separatorFor is separatorAfter for the text of a url.URL variable, as it is up to the finding.
func (d *draft) separatorFor(u *types.Var) byte {
	made := d.madeBy(u)
	if made == nil {
		return 0
	}
	spelled := d.namespaceAt(made.Pos()).spelled
	handedOn := slices.ContainsFunc(d.refsFrom(u, made.End()), func(ref refs.Ref) bool {
		return !isReceiver(ref) && (ref.Ident.Pos() < d.Expr.End() || d.refs.Repeats(d.Expr, u.Pos()))
	})
	if handedOn || spelled["RawQuery"] || spelled["ForceQuery"] || spelled["Fragment"] {
		return 0
	}
	if parse, ok := made.(*ast.CallExpr); ok {
		return separatorAfter(d.constantText(parse.Args[0]))
	}
	return '?'
}

// isReceiver reports whether a mention only selects a field or a method.
func isReceiver(ref refs.Ref) bool {
	_, ok := ref.Parent.(*ast.SelectorExpr)
	return ok
}

// separatorAfter returns the byte that appends a pair to a URL, or 0 if none does or the URL is not known.
func separatorAfter(url string) byte {
	switch {
	case url == "" || strings.Contains(url, "#") || strings.HasSuffix(url, "?") || strings.HasSuffix(url, "&"):
		return 0
	case strings.Contains(url, "?"):
		return '&'
	}
	return '?'
}
