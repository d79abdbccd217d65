package fixes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// How the text of a query is spelled in URL.Path, which is decoded, and in an element of JoinPath, which is not.
var (
	inDecodedPath = spelling{shape.Alphanumeric.With("-._~$,/:@"), "%+#?"}
	inPathElement = spelling{shape.Alphanumeric.With("-._~$,/:@%+[]"), "#?"}
)

// splitQuery takes a query out of the string that is given as a path.
func (d *draft) splitQuery() {
	d.describe("Move the query out of the path")
	if spelled := d.namespaceAt(d.Expr.Pos()).spelled; spelled["PathUnescape"] || spelled["QueryUnescape"] {
		d.fail("the URL may be decoded afterwards, to undo that")
		return
	}
	run := d.repair(SplitQuery).Run
	list := items{{text: run.Shape.Text}}
	if d.Site == nil && len(d.Repairs) > 1 {
		d.fail("")
	} else if d.Site == nil && run.Shape.Literal.Format {
		if site := d.callWith(run); site != nil {
			d.takeOver(site)
		}
	}
	if d.Site != nil {
		list = d.siteItems(Unwrap, SetRawPath).compact()
	}
	text := inDecodedPath
	if run.Use.Sink == shape.PathElement {
		text = inPathElement
	}
	head, query, _ := list.cut('?')
	query = d.asQuery(query, text, parts.Spot{State: parts.ParsedURL(), Use: run.Use})
	if d.failed {
		return
	}
	path := d.concatenation(head)
	switch parent := d.refs.Parent(d.Expr).(type) {
	case *ast.KeyValueExpr:
		d.splitField(parent, path, query)
	case *ast.AssignStmt:
		d.splitAssignment(parent, path, query, len(head) == 0)
	case *ast.CallExpr:
		d.splitElement(parent, path, query)
	default:
		d.fail(pathElsewhere)
	}
}

const (
	pathElsewhere = "the string is not given as the path where it is built"
	sharedURL     = "other code reads this path or sets the URL's query"
)

// splitField gives a url.URL literal a RawQuery.
func (d *draft) splitField(field *ast.KeyValueExpr, path code, query items) {
	literal, _ := d.refs.Parent(field).(*ast.CompositeLit)
	if literal == nil || d.text(field.Key) != "Path" || !known.Is(d.info.TypeOf(literal), "net/url", "URL") {
		d.fail(pathElsewhere)
		return
	}
	value := ast.Expr(literal)
	if address, ok := d.refs.Parent(literal).(*ast.UnaryExpr); ok {
		value = address
	}
	if !d.ownsQuery(d.holder(value)) {
		d.fail(sharedURL)
	}
	gap := " "
	if d.startsLine(d.offset(field.Pos())) {
		gap = "\n" + d.indentation(field.Pos())
	}
	d.rewriteSpan(d.Expr.Pos(), d.Expr.End(), slices.Concat(path, source(","+gap+"RawQuery: "), d.queryCode(query, true)))
}

// splitAssignment sets RawQuery after Path, on a URL that is new each time: on any other, the pairs would pile up.
func (d *draft) splitAssignment(assign *ast.AssignStmt, path code, query items, noPath bool) {
	field, _ := assign.Lhs[0].(*ast.SelectorExpr)
	if len(assign.Lhs) != 1 || !d.isURLPath(field) || d.siblings(assign) == nil {
		d.fail(pathElsewhere)
		return
	}
	u := d.refs.Local(field.X)
	if d.madeBy(u) == nil || d.refs.Repeats(assign, u.Pos()) {
		d.fail("the URL may be used again, and then have a query to keep or one to replace")
	} else if !d.ownsQuery(u) {
		d.fail(sharedURL)
	} else if set := d.setQuery(assign, u, query, d.separatorFor(u) == '?'); noPath && assign.Tok == token.ADD_ASSIGN {
		d.rewriteSpan(assign.Pos(), d.Expr.End(), set)
	} else {
		d.rewriteSpan(d.Expr.Pos(), d.Expr.End(), slices.Concat(path, d.nextLine(assign), set))
	}
}

// ownsQuery reports whether the declaration sets no RawQuery, and leaves the Path of u, if that is a variable, alone from here on.
func (d *draft) ownsQuery(u *types.Var) bool {
	selectsPath := func(ref refs.Ref) bool {
		field, _ := ref.Parent.(*ast.SelectorExpr)
		return d.isURLPath(field)
	}
	return !d.namespaceAt(d.Expr.Pos()).spelled["RawQuery"] && (u == nil || !slices.ContainsFunc(d.refsFrom(u, d.Expr.End()), selectsPath))
}

func (d *draft) nextLine(stmt ast.Stmt) code { return source("\n" + d.indentation(stmt.Pos())) }

// setQuery returns the statement, beside stmt, that adds a query to u.
func (d *draft) setQuery(stmt ast.Stmt, u *types.Var, query items, hasNoQuery bool) code {
	field, value := u.Name()+".RawQuery", d.queryCode(query, true)
	if !hasNoQuery {
		value = value.wrapped(d.afterQuery(field, stmt.Pos()))
	}
	return slices.Concat(source(field+" = "), value)
}

// splitElement takes the query out of the last element of JoinPath.
func (d *draft) splitElement(join *ast.CallExpr, path code, query items) {
	name, last := d.calleeName(join), len(join.Args)-1
	if join.Args[last] != d.Expr || name != "net/url.JoinPath" && name != "(*net/url.URL).JoinPath" {
		d.fail(pathElsewhere)
		return
	}
	args := make([]code, last+1)
	for i, arg := range join.Args[:last] {
		args[i] = code{{expr: arg}}
	}
	args[last] = path
	rebuilt := func() code { return slices.Concat(code{{expr: join.Fun}}, joined(args, ", ").wrapped(call(""))) }
	assign, _ := d.refs.Parent(join).(*ast.AssignStmt)
	switch u, text := d.holder(join), d.stringCall(join); {
	case name == "net/url.JoinPath" && last > 0: // it keeps the query of its base
		args[0] = d.withQuery(args[0], query, separatorAfter(d.constantText(join.Args[0])))
		d.rewriteAt(join, rebuilt())
	case text != nil:
		var separator byte
		if method, ok := join.Fun.(*ast.SelectorExpr); ok {
			separator = d.separatorFor(d.refs.Local(method.X))
		}
		d.rewriteAt(text, d.withQuery(slices.Concat(rebuilt(), source(".String()")), query, separator))
	case u != nil && assign != nil && len(assign.Lhs) == 1 && d.siblings(assign) != nil && d.ownsQuery(u):
		d.rewriteAt(join, slices.Concat(rebuilt(), d.nextLine(assign), d.setQuery(assign, u, query, false)))
	default:
		d.fail("the joined URL is not put into a variable of its own")
	}
}

// withQuery returns the code that adds a query to a URL. Without the builder, the separator must be known.
func (d *draft) withQuery(url code, query items, separator byte) code {
	if c := d.queryChain(query); c != nil {
		c.base = url
		c.addPairs(query)
		return c.code()
	}
	if separator == 0 {
		d.fail(unknownQuery)
	}
	return slices.Concat(url, source(" + "), d.concatenation(slices.Concat(items{{text: string(separator)}}, query)))
}
