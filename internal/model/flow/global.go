package flow

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"github.com/urllint/urllint/internal/model/shape"
)

// A global is a constant or a package variable, whose initializer runs when it is first needed.
type global struct {
	obj        types.Object
	source     ast.Expr // nil if it has no initializer of its own
	value      *shape.Shape
	fn         *function
	constant   bool
	started    bool
	read       bool
	reassigned bool
}

func (d *declarations) declareGlobals(spec *ast.ValueSpec, isConst, test bool) {
	for i, name := range spec.Names {
		obj := d.info.Defs[name]
		if c, ok := obj.(*types.Const); obj == nil || ok && c.Val().Kind() != constant.String || d.globals[obj] != nil {
			continue
		}
		g := &global{obj: obj, constant: isConst, fn: &function{Func: shape.Func{Name: name.Name, Test: test}, sig: noSignature}}
		g.fn.global = g
		if len(spec.Values) == len(spec.Names) || i == 0 && len(spec.Values) > 0 {
			g.source = spec.Values[i]
		}
		switch source := g.source.(type) {
		case *ast.FuncLit:
			if sig, ok := d.info.TypeOf(source).(*types.Signature); ok {
				d.newFunction(obj, sig, source.Body, test)
			}
			continue
		case *ast.SelectorExpr:
			d.noteAlias(name, source.Sel)
		}
		d.globals[obj] = g
		d.order = append(d.order, g)
	}
}

var noSignature = types.NewSignatureType(nil, nil, nil, nil, nil, false)

func (p *Program) initialize(g *global) {
	if g.started || g.source == nil {
		return
	}
	g.started = true
	f := &frame{Program: p, env: &env{}, fn: g.fn, constant: g.constant}
	g.value = f.eval(g.source)
	if v, ok := g.obj.(*types.Var); ok {
		if cell := p.member(v, nil).cell; cell != nil && g.value != shape.Nothing {
			cell.Initial, cell.Reassigned = g.value, g.reassigned
			p.deposit(cell, f.orTypeOf(g.value, g.source))
		}
	} else if g.value != nil && g.value.Suggestive() {
		p.demand(g.obj)
	}
}

// constantOf returns the text of a string constant, as this package spells it if it does.
func (f *frame) constantOf(c *types.Const) *shape.Shape {
	g := f.globals[c]
	if g == nil {
		g = &global{obj: c}
		f.globals[c] = g
	}
	f.initialize(g)
	text := constant.StringVal(c.Val())
	if g.value == nil {
		g.value = shape.Text(text, nil)
	}
	g.read = true
	f.mention(text)
	return g.value
}

// publish lets the outside read a constant or variable, and set a variable that is meant to be set.
func (p *Program) publish(g *global) {
	if v, ok := g.obj.(*types.Var); ok {
		m := p.members[v]
		if m == nil || m.cell == nil || describesText(v.Type()) {
			return
		}
		if text, constant := g.value.Constant(); constant && text == "" || v.Exported() && (g.value == nil || g.value == shape.Nothing) {
			m.cell.Open = true
		}
	} else if g.read && !g.obj.Exported() {
		return
	}
	if g.value == nil || !g.value.MayBeURL() {
		return
	}
	if text, _ := g.value.Constant(); !strings.Contains(text, "%") || shape.BadEscape(text) < 0 { // else it may be a format
		p.Uses = append(p.Uses, shape.Use{Shape: g.value, Sink: shape.Stored, Key: g.obj.Name(), Func: &g.fn.Func})
	}
}
