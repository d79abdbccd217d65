package trail

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// maxSteps is the number of steps after which a trail is given up.
const maxSteps = 512

// A Purpose is what becomes of text in the end.
type Purpose uint8

const (
	decoded  Purpose = iota // url.PathUnescape(s)
	urlPath                 // u.Path = s
	escaped                 // url.QueryEscape(s)
	wholeURL                // http.Get(s) or url.Parse(s)
	checked                 // s == "all" or strconv.Atoi(s), which leave no room for an escape
	FileName                // os.Open(s)
	Driver                  // sql.Open("mysql", s)
	Key                     // users[s]
	Field                   // user.Name = s
	Argument                // store.Find(s), in another package
	Result                  // return s, from an exported function
)

// A text is encoded text as it is at one step of its trail.
type text struct {
	piece   ast.Expr      // where it was last cut out, or else taken from its URL
	cut     *ast.CallExpr // the last call that cut it at a separator
	several bool          // it is still the list or the results of that call
	trimmed bool          // its start was taken off
	inURL   bool          // it has been put between the delimiters of a path or a query
	name    string        // of the first variable that holds the piece
	call    *activation
}

// An activation is a call that a trail has entered, and returns to.
type activation struct {
	expr  *ast.CallExpr
	outer *activation
}

// An end is where a trail stops.
type end struct {
	text
	purpose Purpose
	at      ast.Node
	target  string       // the name of the field, parameter, function or driver
	field   types.Object // for a Field
}

// A follower collects the ends of one trail.
type follower struct {
	*Package
	ends  []end
	seen  map[[2]ast.Expr]bool
	steps int
}

// endsOf returns the ends of the trail that start sets out on, or nil if that is too long to follow.
func (p *Package) endsOf(start func(*follower)) []end {
	f := &follower{Package: p, seen: map[[2]ast.Expr]bool{}}
	if start(f); f.steps > maxSteps {
		return nil
	}
	return f.ends
}

func (f *follower) stop(t text, purpose Purpose, at ast.Node, target string) {
	f.ends = append(f.ends, end{text: t, purpose: purpose, at: at, target: target})
}

// follow goes on from an expression whose value is the text.
func (f *follower) follow(e ast.Expr, t text) {
	if f.steps++; f.steps > maxSteps || f.seen[[2]ast.Expr{e, t.piece}] {
		return
	}
	f.seen[[2]ast.Expr{e, t.piece}] = true
	switch parent := f.refs.Parent(e).(type) {
	case *ast.ParenExpr:
		f.follow(parent, t)
	case *ast.UnaryExpr:
		f.follow(parent, t)
	case *ast.SliceExpr:
		if parent.X == e {
			t.trimmed = t.trimmed || parent.Low != nil
			f.follow(parent, t)
		}
	case *ast.BinaryExpr:
		f.operand(parent, t)
	case *ast.SwitchStmt:
		f.stop(t, checked, parent, "")
	case *ast.IndexExpr:
		if parent.X == e && t.several {
			f.follow(parent, t.element(parent))
		} else if parent.Index == e && f.isMap(parent.X) {
			f.stop(t, Key, parent, nameOf(parent.X))
		}
	case *ast.RangeStmt:
		if v := rangedElement(parent, f.calleeName(t.cut)); parent.X == e && t.several && v != nil {
			f.store(v, parent.X, t.element(v))
		}
	case *ast.KeyValueExpr:
		if parent.Value == e {
			f.store(parent.Key, parent, t)
		}
	case *ast.AssignStmt, *ast.ValueSpec:
		f.assigned(e, parent, t)
	case *ast.ReturnStmt:
		f.returned(parent, slices.Index(parent.Results, e), t)
	case *ast.CallExpr:
		if i := slices.Index(parent.Args, e); i >= 0 {
			f.argument(parent, i, t)
		}
	}
}

// element returns one of the pieces of a list.
func (t text) element(e ast.Expr) text {
	t.piece, t.several, t.name = e, false, ""
	return t
}

// rangedElement returns the variable that gets the pieces which a function has cut, or nil.
func rangedElement(loop *ast.RangeStmt, cutter string) ast.Expr {
	if strings.HasSuffix(cutter, "Seq") {
		return loop.Key
	}
	return loop.Value
}

func (f *follower) operand(e *ast.BinaryExpr, t text) {
	other := f.constant(e.X) + f.constant(e.Y)
	if e.Op == token.ADD {
		t.inURL = t.inURL || hasDelimiter(other)
		f.follow(e, t)
	} else if other != "" {
		f.stop(t, checked, e, "")
	}
}

func hasDelimiter(constant string) bool { return strings.ContainsAny(constant, "/?&=") }

func (f *follower) assigned(e ast.Expr, stmt ast.Node, t text) {
	targets, values := refs.Sides(stmt)
	switch i := slices.Index(values, e); {
	case i < 0 || i >= len(targets):
	case len(targets) > len(values) && e == ast.Expr(t.cut): // before, after, found := strings.Cut(…)
		for _, target := range targets[:2] {
			f.store(target, stmt, t.element(target))
		}
	default:
		f.store(targets[i], stmt, t)
	}
}

// store follows text that stmt puts into a variable, a field or an element.
func (f *follower) store(target ast.Expr, stmt ast.Node, t text) {
	if field := f.fieldOf(target); field != nil {
		if f.isURLField(target, "Path") {
			f.stop(t, urlPath, target, "")
		} else if known.LibraryOf(field.Pkg()) == nil && !t.several {
			f.ends = append(f.ends, end{t, Field, stmt, field.Name(), field})
		}
	} else if v := f.refs.Local(target); v != nil {
		f.variable(v, stmt, t)
	} else if element, ok := target.(*ast.IndexExpr); ok && f.isMap(element.X) && !t.several {
		f.stop(t, Field, stmt, nameOf(element.X))
	}
}

// variable follows the reads of v after a node, up to the first assignment that is sure to replace the text.
func (f *follower) variable(v *types.Var, after ast.Node, t text) {
	if t.name == "" && !t.several {
		t.name = v.Name()
	}
	until := token.NoPos
	for _, ref := range f.refs.Of(v) {
		assign, _ := ref.Parent.(*ast.AssignStmt)
		switch f.steps++; {
		case f.steps > maxSteps, until.IsValid() && ref.Ident.Pos() > until:
			return
		case ref.Ident.Pos() < after.End():
		case assign == nil || !ref.Write:
			f.follow(ref.Ident, t)
		case assign.Tok != token.ADD_ASSIGN && contains(f.refs.Parent(assign), after):
			until = assign.End()
		}
	}
}

// returned follows result i of a function to the call that the trail came from, or else to all calls.
func (f *follower) returned(stmt *ast.ReturnStmt, i int, t text) {
	fn := f.function(stmt)
	if fn == nil || refs.Inside[*ast.FuncLit](f.refs, stmt, fn.Pos()) {
		return
	}
	calls := f.callsOf(f.info.Defs[fn.Name])
	if t.call != nil {
		calls, t.call = []*ast.CallExpr{t.call.expr}, t.call.outer
	} else if fn.Name.IsExported() {
		f.stop(t, Result, stmt, fn.Name.Name)
	}
	for _, call := range calls[:min(len(calls), maxSteps)] {
		if targets, _ := refs.Sides(f.refs.Parent(call)); len(stmt.Results) == 1 {
			f.follow(call, t)
		} else if len(targets) == len(stmt.Results) {
			f.store(targets[i], f.refs.Parent(call), t)
		}
	}
}

func (f *follower) argument(call *ast.CallExpr, i int, t text) {
	if f.info.Types[call.Fun].IsType() || f.calleeName(call) == "html.UnescapeString" { // neither touches a percent escape
		f.follow(call, t)
		return
	}
	if entry := f.entry(call.Fun); entry != nil {
		f.library(call, entry, i, t)
		return
	}
	callee, name := typeutil.StaticCallee(f.info, call), nameOf(call.Fun)
	sig, _ := f.info.TypeOf(call.Fun).(*types.Signature)
	switch {
	case sig == nil || sig.Params().Len() == 0 || f.info.Types[call.Fun].IsBuiltin() || guess.Logger(name):
	case callee != nil && callee.Pkg() == f.pass.Pkg && f.function(callee) != nil:
		if params := callee.Signature().Params(); i < params.Len() && (!sig.Variadic() || i < params.Len()-1) {
			t.call = &activation{call, t.call}
			f.variable(params.At(i), f.function(callee).Type, t)
		}
	case guess.Decoder(name):
		f.stop(t, decoded, call, "")
	case !t.several:
		f.stop(t, Argument, call, sig.Params().At(min(i, sig.Params().Len()-1)).Name())
	}
}

// library follows text through argument i of a function in the table.
func (f *follower) library(call *ast.CallExpr, entry *known.Entry, i int, t text) {
	var constants string
	for _, arg := range call.Args {
		constants += f.constant(arg)
	}
	name := f.calleeName(call)
	ofStrings := strings.HasPrefix(name, "strings.")
	switch {
	case decodes(entry), ofStrings && strings.Contains(constants, "%"): // the second deals with escapes by hand
		f.stop(t, decoded, call, "")
	case takes(entry, i, shape.Checked), entry.Op == known.RegexpMatch, entry.Op == known.TimeParse:
		f.stop(t, checked, call, "")
	case takes(entry, i, shape.Request), takes(entry, i, shape.Link):
		f.stop(t, wholeURL, call, name)
	case takes(entry, i, shape.Value):
		f.stop(t, escaped, call, "")
	case entry.Driver && i > 0:
		f.stop(t, Driver, call, f.constant(call.Args[0]))
	case entry.Files && takes(entry, i, shape.Verbatim):
		f.stop(t, FileName, call, name)
	case name == "strings.Cut", strings.HasPrefix(name, "strings.Split"):
		if i == 0 {
			t.cut, t.several, t.trimmed = call, true, true
			f.follow(call, t)
		}
	case entry.Op == known.Sprintf, entry.Op == known.Join, entry.Op == known.PathJoin, entry.Op == known.FileJoin:
		t.inURL, t.several = t.inURL || entry.Op != known.Sprintf || hasDelimiter(constants), false
		f.follow(call, t)
	case i == entry.From && (entry.Op == known.Replace || entry.Op == known.RegexpReplace || entry.Maps != nil && entry.Maps.Keeps == shape.AllBytes):
		if entry.Base {
			t.cut = call
		}
		t.trimmed = t.trimmed || strings.Contains(constants, ":")
		f.follow(call, t)
	}
}

// separator returns the text at which the piece was last cut, or "".
func (x syntax) separator(t text) string {
	switch {
	case t.cut == nil:
		return ""
	case len(t.cut.Args) == 1: // path.Base
		return "/"
	}
	return x.constant(t.cut.Args[1])
}
