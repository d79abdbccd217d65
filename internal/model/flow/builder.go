package flow

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/urllint/urllint/encodingrules"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/refs"
	"github.com/urllint/urllint/internal/model/shape"
)

// mode returns the mode on which a method of encodingrules is called. That is Component unless it is another constant.
func (c *libraryCall) mode() encodingrules.Mode {
	if mode, ok := c.intArg(known.Receiver); ok && 0 <= mode && mode < int64(len(known.Modes)) {
		return encodingrules.Mode(mode)
	}
	return encodingrules.Component
}

// formattedURL returns what encodingrules.Sprintf writes: what fmt would, with each operand escaped for its part.
func (c *libraryCall) formattedURL() *shape.Shape {
	if _, constant := c.raw(0).Constant(); !constant || c.call.Ellipsis.IsValid() {
		return c.yield(known.URL)
	}
	site := c.site(c.call)
	c.printer(site, c.call, 0, c.args).sprintf()
	site.Inexact, site.Escapes = true, true

	var format strings.Builder
	offsets := make([]int, len(site.Pieces))
	for i, piece := range site.Pieces {
		if offsets[i] = format.Len(); piece.Kind == shape.KindText {
			format.WriteString(strings.ReplaceAll(piece.Text, "%", "%%"))
		} else {
			format.WriteString("%s")
		}
	}
	escapers, text := known.VerbEscapers(c.mode(), format.String()), format.String()
	for i, piece := range site.Pieces {
		if piece.Operand != nil {
			escaper, escaped := escapers[offsets[i]]
			site.Pieces[i] = shape.Named(c.urlOperand(piece, escaper, escaped, strings.HasSuffix(text[:offsets[i]], "=")), piece.Operand)
		}
	}
	return shape.Concat(site.Pieces...)
}

// urlOperand returns what encodingrules.Sprintf makes of one operand, whose type can overrule its place.
func (c *libraryCall) urlOperand(piece *shape.Shape, escaper shape.Transform, escaped, isValue bool) *shape.Shape {
	e, value, sink := piece.Operand.Expr, piece.Parts[0], shape.Value
	conversion, _ := ast.Unparen(e).(*ast.CallExpr)
	marks := conversion != nil && c.info.Types[conversion.Fun].IsType() && len(conversion.Args) == 1
	switch t := c.info.TypeOf(e); {
	case known.IsBuilder(t, "Raw"):
		if !marks {
			return shape.Presume(shape.NamedEscaped) // its type says so
		}
		piece.Operand.Name = nameOf(conversion.Args[0])
		return value
	case known.IsBuilder(t, "Path"):
		if sink = shape.DecodedPath; !escaped {
			escaper = known.Modes[c.mode()]
		}
		if escaper.Keeps.Add('/'); marks {
			e = conversion.Args[0]
		}
	case known.Is(t, "net/url", "Values") && !isValue:
		return c.yield(known.EncodedQuery)
	case !escaped || value == shape.Number:
		return value
	}
	c.use(e, value, shape.Use{Sink: sink, Node: c.call})
	escaper.From = c.fn.Name
	return shape.Map(c.element(e, value), &escaper)
}

// changesBuilder notes a change to a builder that other calls get too, where the change is meant for one URL.
//
//	return c.base.Segment(id).String()
func (c *libraryCall) changesBuilder() {
	e, meantForOne := ast.Unparen(c.receiver), c.keepsResult()
	if alias := c.Refs.Local(e); alias != nil { // b := c.base
		mentions := c.Refs.Of(alias)
		assign, _ := mentions[0].Parent.(*ast.AssignStmt)
		if assign == nil || len(assign.Rhs) != 1 || len(mentions) > shape.Budget {
			return
		}
		e, meantForOne = ast.Unparen(assign.Rhs[0]), slices.ContainsFunc(mentions, func(ref refs.Ref) bool { return finishes(ref.Parent) })
	}
	if meantForOne && c.fn.Name != "init" && c.isShared(e) {
		c.use(e, shape.Anything, shape.Use{Sink: shape.SharedBuilder, Node: c.call})
	}
}

// keepsResult reports whether the chain that starts with the call ends in a URL, or in a local variable.
func (c *libraryCall) keepsResult() bool {
	var chain ast.Node = c.call
	for {
		switch parent := c.Refs.Parent(chain).(type) {
		case *ast.SelectorExpr:
			if chain = c.Refs.Parent(parent); finishes(parent) {
				return true
			}
		case *ast.AssignStmt:
			return len(parent.Lhs) == 1 && c.Refs.Local(parent.Lhs[0]) != nil
		case *ast.ReturnStmt:
			return true
		default:
			return false
		}
	}
}

// finishes reports whether n selects a method that returns what a builder has made.
func finishes(n ast.Node) bool {
	method, _ := n.(*ast.SelectorExpr)
	return method != nil && slices.Contains([]string{"String", "Build", "URL", "Query", "CanonicalQuery"}, method.Sel.Name)
}

// isShared reports whether e is a package variable, or a field that is reached from one or from a parameter.
func (c *libraryCall) isShared(e ast.Expr) bool {
	for selected := false; ; selected = true {
		switch x := ast.Unparen(e).(type) {
		case *ast.SelectorExpr:
			e = x.X
		case *ast.IndexExpr:
			e = x.X
		case *ast.Ident:
			v, ok := c.info.Uses[x].(*types.Var)
			return selected && (!ok || v.Kind() == types.ParamVar || v.Kind() == types.RecvVar) || ok && !refs.IsLocal(v)
		default:
			return false
		}
	}
}
