package trail

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
)

// A url.URL holds its path twice. Path is decoded, and RawPath keeps an encoding that Path cannot show, such as %2F.
// RawPath counts only as long as it decodes to Path.

// A Slip is a way in which code lets the two get out of step.
type Slip uint8

const (
	PathAlone    Slip = iota // r.URL.Path = strings.TrimPrefix(r.URL.Path, prefix)
	PathRestored             // r.URL.Path = saved, after both were changed
	RawPathAlone             // u.RawPath += "/more"
	DecodedSplit             // strings.Split(r.URL.Path, "/")
)

// A PathSlip is a place at which an escaped slash is lost.
type PathSlip struct {
	Slip     Slip
	Field    ast.Expr // the field that is set or split
	Read     ast.Node // where the request's Path is read, or the call that splits it
	Forwards bool     // the URL is sent on to another server
}

// PathSlips finds the places at which Path and RawPath get out of step.
func (p *Package) PathSlips() (found []PathSlip) {
	for _, read := range p.members["Path"] {
		if p.isRequestURL(read.X) && p.function(read) != nil {
			found = append(found, p.slipsOfPath(read)...)
		}
	}
	for _, field := range p.members["RawPath"] {
		if p.setsRawPathAlone(field) {
			found = append(found, PathSlip{Slip: RawPathAlone, Field: field, Read: field})
		}
	}
	return found
}

// isRequestURL reports whether e is the URL of a request that the function did not make itself, or a copy of that.
func (p *Package) isRequestURL(e ast.Expr) bool {
	if v := p.refs.Local(e); v != nil {
		e = p.valueOf(p.refs.Of(v)[0].Ident)
	}
	if copied, ok := e.(*ast.StarExpr); ok {
		e = copied.X
	}
	field, _ := e.(*ast.SelectorExpr)
	if field == nil || field.Sel.Name != "URL" || !known.Is(p.info.TypeOf(field.X), "net/http", "Request") {
		return false
	}
	request := p.refs.Local(field.X)
	return request == nil || !strings.HasPrefix(p.calleeName(p.valueOf(p.refs.Of(request)[0].Ident)), "net/http.NewRequest")
}

func (p *Package) slipsOfPath(read *ast.SelectorExpr) (found []PathSlip) {
	ends := p.from(read)
	if assign, ok := p.refs.Parent(read).(*ast.AssignStmt); ok && assign.Tok == token.ADD_ASSIGN && assign.Lhs[0] == ast.Expr(read) {
		ends = []end{{purpose: urlPath, at: read}}
	}
	for _, e := range ends {
		fn := p.function(e.at)
		switch {
		case fn == nil:
		case e.purpose == urlPath && p.restoresPathAlone(e.at.(ast.Expr), read):
			found = append(found, PathSlip{Slip: PathRestored, Field: e.at.(ast.Expr), Read: read})
		case mentions(fn, "RawPath", "EscapedPath", "Opaque") || mentions(p.function(read), "RawPath", "EscapedPath"):
		case mentions(fn, "FileServer", "FileServerFS", "ServeFile", "ServeFileFS", "ServeContent", "Open", "Stat"): // no file has a slash in its name
		case e.purpose == urlPath && e.cut == nil:
			if forwards := p.forwards(e.at.(ast.Expr)); forwards || p.isServed(e.at.(ast.Expr)) {
				found = append(found, PathSlip{Slip: PathAlone, Field: e.at.(ast.Expr), Read: read, Forwards: forwards})
			}
		case p.routesBy(e) && !slices.ContainsFunc(found, func(s PathSlip) bool { return s.Slip == DecodedSplit }):
			found = append(found, PathSlip{Slip: DecodedSplit, Field: read, Read: e.cut})
		}
	}
	return found
}

// routesBy reports whether one certain segment of a path is used as a value that may hold a slash.
func (p *Package) routesBy(e end) bool {
	return p.separator(e.text) == "/" && len(e.cut.Args) > 1 && e.purpose > Driver && e.isUsed() && p.isOnePiece(e) &&
		!guess.Identifier(e.name) && !guess.Identifier(e.target)
}

// mentions reports whether a function names one of the fields or functions.
func mentions(fn *ast.FuncDecl, names ...string) bool {
	return has(fn, func(id *ast.Ident) bool { return slices.Contains(names, id.Name) })
}

// isServed reports whether a field is that of a request's URL, in a function that hands the request on.
func (p *Package) isServed(field ast.Expr) bool {
	selector, _ := field.(*ast.SelectorExpr)
	return selector != nil && p.isRequestURL(selector.X) && mentions(p.function(field), "ServeHTTP", "RoundTrip", "next", "Next", "HandleContext")
}

// forwards reports whether the function that sets a field has a request sent to another host with it.
func (p *Package) forwards(field ast.Expr) bool {
	fn := p.function(field)
	for host := range all[*ast.SelectorExpr](fn) {
		if host.Sel.Name == "Host" && p.valueOf(host) != nil && p.isRequestURL(host.X) && nameOf(host.X) == "URL" {
			return true
		}
	}
	selector, _ := field.(*ast.SelectorExpr)
	isNewURL := selector == nil || nameOf(selector.X) != "URL"
	return mentions(fn, "ReverseProxy", "NewSingleHostReverseProxy", "ProxyRequest") || isNewURL && mentions(fn, "NewRequest", "NewRequestWithContext")
}

// restoresPathAlone reports whether a field gets back the Path that a variable has saved,
// while RawPath is changed in between and not set in the same block.
func (p *Package) restoresPathAlone(field ast.Expr, read *ast.SelectorExpr) bool {
	saved := p.refs.Local(p.valueOf(field))
	if saved == nil || p.valueOf(p.refs.Of(saved)[0].Ident) != ast.Expr(read) || types.ExprString(field) != types.ExprString(read) {
		return false
	}
	writes := p.writes(p.function(field), "RawPath")
	besideIt := func(write ast.Expr) bool {
		return write.Pos() > field.Pos() && contains(p.refs.Parent(p.refs.Parent(field)), write) || p.refs.Local(p.valueOf(write)) != nil && p.isSavedRawPath(write)
	}
	return len(writes) > 0 && !slices.ContainsFunc(writes, besideIt)
}

// isSavedRawPath reports whether a field is given a variable that started as that field.
func (p *Package) isSavedRawPath(field ast.Expr) bool {
	first := p.valueOf(p.refs.Of(p.refs.Local(p.valueOf(field)))[0].Ident)
	return first != nil && nameOf(first) == "RawPath"
}

// writes returns the places at which a function sets a field of a url.URL, in a statement or in a literal.
func (p *Package) writes(fn *ast.FuncDecl, name string) (fields []ast.Expr) {
	for e := range all[ast.Expr](fn) {
		if pair, ok := e.(*ast.KeyValueExpr); ok && p.isURLField(pair.Key, name) {
			fields = append(fields, pair.Key)
		} else if p.isURLField(e, name) && p.valueOf(e) != nil {
			fields = append(fields, e)
		}
	}
	return fields
}

func (p *Package) isURLField(e ast.Expr, name string) bool {
	if nameOf(e) != name {
		return false
	}
	field := p.fieldOf(e)
	return field != nil && field.Pkg().Path() == "net/url"
}

// setsRawPathAlone reports whether a statement makes a RawPath longer or shorter, in a function that sets no Path.
func (p *Package) setsRawPathAlone(field *ast.SelectorExpr) bool {
	assign, _ := p.refs.Parent(field).(*ast.AssignStmt)
	value, fn := p.valueOf(field), p.function(field)
	if assign == nil || value == nil || fn == nil || !p.isURLField(field, "RawPath") || len(p.writes(fn, "Path")) > 0 {
		return false
	}
	if v := p.refs.Local(field.X); v != nil && p.isParsedFromSum(v) {
		return false // the same text may have given the URL its Path
	}
	_, sum := value.(*ast.BinaryExpr)
	_, cut := value.(*ast.SliceExpr)
	return assign.Tok == token.ADD_ASSIGN || sum || cut ||
		slices.Contains([]string{"strings.TrimPrefix", "strings.TrimSuffix", "path.Join", "fmt.Sprintf"}, p.calleeName(value))
}

// isParsedFromSum reports whether v starts as the result of a call whose argument is put together on the spot.
func (p *Package) isParsedFromSum(v *types.Var) bool {
	call, _ := p.valueOf(p.refs.Of(v)[0].Ident).(*ast.CallExpr)
	return call != nil && slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		_, sum := arg.(*ast.BinaryExpr)
		return sum || p.calleeName(arg) == "fmt.Sprintf"
	})
}

// KeepsPath reports whether the Path that n sets stays as it is, and RawPath is set beside it.
// Other code that deals with RawPath may store encoded text in Path for a while, to move or decode it.
func (p *Package) KeepsPath(n ast.Node) bool {
	fn := p.function(n)
	if fn == nil || len(p.writes(fn, "RawPath")) == 0 || mentions(fn, "Opaque", "PathUnescape", "QueryUnescape") {
		return false
	}
	return !has(fn, func(e *ast.SelectorExpr) bool { return e.Pos() > n.End() && p.isURLField(e, "Path") })
}
