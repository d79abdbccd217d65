package form

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/urllint/urllint/fixes/internal/edit"
	"github.com/urllint/urllint/fixes/internal/syntax"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// splitQuery takes a query out of the Path of a url.URL.
//
//	url.URL{Path: "/search?q=" + q}
//	url.URL{Path: "/search", RawQuery: "q=" + url.QueryEscape(q)}
func splitQuery(f *Fix) {
	f.describe("Move the query out of the path")
	run := f.Find(SplitQuery).Run
	list := pieces{{text: run.Shape.Text}}
	if f.Site != nil {
		list = sitePieces(f)
	}
	f.require(f.Site != nil || len(f.Repairs) == 1, "")
	f.require(!f.File.NamesNear(f.Expr.Pos())["RawQuery"], "other code here sets the URL's query")
	head, pairs, _ := list.cut('?')
	path := concatenation(f, head)
	query := concatenation(f, asQuery(f, pairs, shape.Alphanumeric.With("-._~$,/:@"), "%+#?", parts.Spot{State: parts.ParsedURL(), Use: run.Use}))

	if field := pathField(f); field != nil {
		f.Rewrite(f.Expr.Pos(), f.Expr.End(), edit.Join(fieldSeparator(f, field)+"RawQuery: ", path, query))
		return
	}
	assign := f.Tree.Assignment(f.Tree.Parent(f.Expr))
	if !f.require(assign != nil && isURLPath(f, assign.Lhs[0]), "the string is not given to a Path where it is built") {
		return
	}
	u := f.Tree.Local(assign.Lhs[0].(*ast.SelectorExpr).X)
	isNew, hasNoQuery := isFreshURL(f, u)
	if !f.require(isNew && !f.Tree.Repeats(assign, u.Pos()), "the URL may be used again, and then have a query to keep or one to replace") {
		return
	}
	if !hasNoQuery {
		query = query.In(appendingToQuery(f, assign, u.Name()+".RawQuery"))
	}
	set := query.In(edit.Wrapper{Before: u.Name() + ".RawQuery = "})
	if len(head) == 0 && assign.Tok == token.ADD_ASSIGN {
		f.Rewrite(assign.Pos(), f.Expr.End(), set)
	} else {
		f.Rewrite(f.Expr.Pos(), f.Expr.End(), edit.Join("\n"+f.File.Indentation(assign.Pos()), path, set))
	}
}

// isFreshURL reports whether a url.URL variable only ever holds a literal or the result of url.Parse, and whether that has no query.
func isFreshURL(f *Fix, u *types.Var) (isNew, hasNoQuery bool) {
	value := f.Tree.OnlyValue(u)
	if address, ok := value.(*ast.UnaryExpr); ok {
		value = address.X
	}
	if strings.HasPrefix(f.Tree.Callee(value), "net/url.Parse") {
		text := f.Tree.Constant(value.(*ast.CallExpr).Args[0])
		return true, text != "" && !strings.Contains(text, "?")
	}
	_, literal := value.(*ast.CompositeLit)
	return literal, literal
}

// escapeValues moves an escaper from around a whole query to its values.
//
//	"/x?" + url.QueryEscape("q="+q)
//	"/x?q=" + url.QueryEscape(q)
func escapeValues(f *Fix, r Repair) {
	f.describe("Escape only the values of the query")
	e, undoable := escapingOf(f, r.Spot)
	if !f.require(undoable && e.Arg != nil && e.replaced == ast.Expr(e.Call), escapedElsewhere) {
		return
	}
	v := f.Tree.Local(e.Arg)
	site := siteIn(e.input, func(s *shape.Site) bool {
		inVariable := s.Assign == nil && f.Tree.OnlyValue(v) == s.Expr && f.Tree.ReadOnce(v)
		return !s.Inexact && len(s.Pieces) > 1 && (s.Expr == ast.Unparen(e.Arg) || inVariable)
	})
	if site == nil { // url.QueryEscape(v.Encode())
		p := e.input.Profile()
		f.require(!p.Is(shape.Unconstrained) && p.Bytes.Union(p.Literal).Within(e.Keeps.With("&=")) && !p.Bytes.Has('+'), "its values are put in elsewhere")
		replaceCall(f, e.replaced, e.Arg, edit.Wrapper{})
		return
	}
	query := asQuery(f, piecesOf(f, site, nil), e.Keeps, "%"+e.Keeps.Among("+"), *r.Spot)
	f.Covers = append(f.Covers, ExtentOf(site.Expr))
	switch lit, _ := f.Tree.TermBefore(e.Call).(*ast.BasicLit); {
	case !syntax.Contains(e.Call, site.Expr):
		rewrite(f, site.Expr, concatenation(f, query))
		replaceCall(f, e.replaced, e.Arg, edit.Wrapper{})
	case lit != nil && isCopiable(f, lit) && isSum(f, query) && f.File.OneLine(lit.Pos(), e.Call.Pos()):
		f.Rewrite(lit.Pos(), e.Call.End(), concatenation(f, pieces{{text: f.Tree.Constant(lit)}}.plus(query...)))
	default:
		rewrite(f, e.Call, concatenation(f, query))
	}
}

// asQuery makes a query of pieces that something else has escaped so far, such as url.URL in its Path.
// Each operand gets the repair that it needs as a key or a value in the given spot. In constant text, '&', '=' and the bytes
// in kept stay, and the others are percent-encoded. The fix fails if the text has one of the bytes in unclear.
func asQuery(f *Fix, list pieces, kept shape.Set, unclear string, in parts.Spot) pieces {
	in.Part = parts.Key
	for i := range list {
		p := &list[i]
		if p.op == nil {
			f.require(!strings.ContainsAny(p.text, unclear), "its constant text may or may not be escaped already")
			var text strings.Builder
			for _, b := range []byte(p.text) {
				if part, ok := map[byte]parts.Part{'&': parts.Key, '=': parts.Value}[b]; ok {
					in.Part = part
				} else if !kept.Has(b) {
					text.WriteString(percent(b))
					continue
				}
				text.WriteByte(b)
			}
			p.text = text.String()
			continue
		}
		spot, c := in, p.value.Profile().Content
		spot.Operand, spot.Value, spot.Content, p.repair = p.op, p.value, c, nil
		if c.Is(shape.WholeQuery) && (i == 0 || strings.HasSuffix(list[i-1].text, "&")) {
			continue
		}
		f.require(in.Part != parts.Key || i+1 < len(list) && strings.HasPrefix(list[i+1].text, "="), "a part of the query may be one key or several pairs")
		if fits := !c.Bytes.HasAny("&+#% ") && !c.Is(shape.WholeQuery); !fits && !guess.Escaped(p.op.Name) {
			if p.repair = (&Repair{Kind: Escape, Spot: &spot, wasEscaped: true}); p.value.Escaper() != nil {
				p.repair.Kind = Reescape
			}
		}
	}
	return list
}
