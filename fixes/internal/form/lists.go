package form

import (
	"go/ast"
	"net/url"
	"strings"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// escapeElements escapes the elements of strings.Join, and keeps its separator as it is spelled.
//
//	"?q=" + strings.Join(terms, "+")
//	"?q=" + url.QueryEscape(strings.Join(terms, " "))
func escapeElements(f *Fix, r Repair) {
	join := r.Spot.Operand.Expr.(*ast.CallExpr)
	separator := join.Args[len(join.Args)-1]
	sep := f.Tree.Constant(separator)
	r.Slashes = sep == "/" && r.Spot.Part == parts.Path
	inValue := everywhere(f, r, func(s *parts.Spot) bool { return s.Part == parts.Value })
	switch {
	case len(join.Args) != 2 || f.Tree.Info.Types[separator].Value == nil:
		f.Fail("the separator is not constant, so each element must be escaped before the join")
	case sep == "+" && readsPlus(f, r):
		f.Builder = "" // url.QueryEscape writes the same '+'
		f.Replace(separator.Pos(), separator.End(), `" "`)
		f.Wrap(join, escaper(f, r, join))
	case inValue && strings.ContainsAny(sep, "&%+") && !strings.ContainsAny(sep, " #") && shape.BadEscape(sep) < 0:
		joinAsValues(f, r, join, sep)
	case strings.ContainsAny(sep, "&#%+") || !inValue && strings.ContainsAny(sep, "= ?"):
		f.Fail("each element must be escaped before the join")
	default:
		w := escaper(f, r, join)
		if escaped := url.QueryEscape(sep); escaped != sep && !r.Slashes && !strings.Contains(sep, " ") && r.Spot.Dialect != parts.ParsedPairs {
			w = replacing(f, w, join, escaped, sep)
		}
		f.Wrap(join, w)
	}
}

// joinAsValues has url.Values escape each element, where the separator is syntax.
// The first key stays in the text before, so an empty list still gives an empty value.
//
//	"?id=" + strings.Join(ids, "&id=")
//	"?id=" + strings.TrimPrefix(url.Values{"id": ids}.Encode(), "id=")
func joinAsValues(f *Fix, r Repair, join *ast.CallExpr, sep string) {
	f.describe("Escape each element for " + r.Spot.String())
	key := strings.Trim(sep, "&=")
	if sep != "&"+url.QueryEscape(key)+"=" {
		key, f.LastResort = "v", true
	}
	w := edit.Wrapper{Before: f.Qualify("net/url", "Values", join.Pos()) + "{" + edit.Quote(key) + ": ", After: "}.Encode()"}
	w = w.In(f.call(join, "strings", "TrimPrefix", key+"="))
	if !readsPlus(f, r) {
		w = replacing(f, w, join, "+", "%20")
	}
	if sep != "&"+key+"=" {
		w = replacing(f, w, join, "&v=", sep)
	}
	f.Rewrap(join, join.Args[0], w)
}

// joinWithSpace writes the space that a separator stands for, in a list that is escaped afterwards.
//
//	q.Set("scope", strings.Join(scopes, "+"))
//	q.Set("scope", strings.Join(scopes, " "))
func joinWithSpace(f *Fix, r Repair) {
	f.describe("Join the list with a space")
	join, _ := ast.Unparen(r.Spot.Operand.Expr).(*ast.CallExpr)
	if f.require(f.Tree.Callee(join) == "strings.Join" && len(join.Args) == 2 && !r.Spot.Content.Is(shape.Escaped), "it is joined elsewhere, or from escaped elements") {
		f.Replace(join.Args[1].Pos(), join.Args[1].End(), `" "`)
	}
}
