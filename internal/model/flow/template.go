package flow

import (
	"go/types"
	"maps"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// templates matches the fields that a package's templates print with the data that it runs them on.
type templates struct {
	runners []*function
	data    []types.Type
	fields  []templateField
}

type templateField struct {
	name string // empty for the dot
	cell *shape.Cell
}

// parseTemplate uses the output of a text template whose source is one literal.
func (c *libraryCall) parseTemplate() {
	source := c.arg(0).Bare()
	if source.Kind == shape.KindRef && source.Cell.Initial != nil {
		source = source.Cell.Initial
	}
	if source.Literal == nil {
		return
	}
	tree, trees := parse.New(""), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(source.Text, "", "", trees); err != nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(trees)) {
		c.use(nil, c.output(source, trees[name].Root), shape.Use{})
	}
}

func (c *libraryCall) output(source *shape.Shape, node parse.Node) *shape.Shape {
	branches := func(n *parse.BranchNode) *shape.Shape {
		return shape.Either(c.output(source, n.List), c.output(source, n.ElseList))
	}
	switch n := node.(type) {
	case *parse.ListNode:
		var parts []*shape.Shape
		if n != nil {
			for _, item := range n.Nodes {
				parts = append(parts, c.output(source, item))
			}
		}
		return shape.Concat(parts...)
	case *parse.TextNode:
		return source.Slice(int(n.Pos), int(n.Pos)+len(n.Text))
	case *parse.IfNode:
		return branches(&n.BranchNode)
	case *parse.WithNode:
		return branches(&n.BranchNode)
	case *parse.RangeNode:
		return branches(&n.BranchNode)
	case *parse.ActionNode:
		if len(n.Pipe.Decl) == 0 {
			return c.action(source, n)
		}
	case *parse.TemplateNode:
		return shape.Presume(shape.TemplateFunction)
	}
	return shape.Empty
}

func (c *libraryCall) action(source *shape.Shape, n *parse.ActionNode) *shape.Shape {
	value, name := shape.Presume(shape.TemplateFunction), ""
	switch last := n.Pipe.Cmds[len(n.Pipe.Cmds)-1].Args[0].(type) {
	case *parse.IdentifierNode:
		if last.Ident == "urlquery" {
			value = shape.Map(shape.Anything, &known.QueryEscape)
		}
	case *parse.FieldNode:
		name = last.Ident[len(last.Ident)-1]
		value = c.templates.field(name)
	case *parse.VariableNode:
		if len(last.Ident) > 1 {
			name = last.Ident[len(last.Ident)-1]
			value = c.templates.field(name)
		}
	case *parse.DotNode:
		value = c.templates.field("")
	}
	start := int(n.Pos)
	text, _, _ := strings.Cut(source.Text[start:], "}}")
	text = strings.TrimRight(strings.TrimSuffix(text, " -"), " \t\r\n")
	action := c.element(source.Literal.Lit, value)
	action.Operand.Role, action.Operand.Name = shape.Action, name
	action.Operand.Verb = shape.Verb{Text: text, Literal: source.Slice(start, start).Literal, Length: len(text)}
	return action
}

func (t *templates) field(name string) *shape.Shape {
	cell := &shape.Cell{Default: shape.Anything}
	t.fields = append(t.fields, templateField{name, cell})
	return cell.Shape()
}

// resolveTemplates gives each printed field the values of the data's fields and methods of that name.
func (p *Program) resolveTemplates() {
	t := &p.templates
	if len(t.fields) == 0 {
		return
	}
	for _, fn := range t.runners {
		p.want(fn)
	}
	p.work()
	f := &frame{Program: p, env: &env{}, fn: &function{sig: noSignature}}
	byName, seen := map[string]*shape.Shape{}, map[types.Type]bool{}
	var visit func(t types.Type, depth int)
	visit = func(t types.Type, depth int) {
		if t == nil || seen[t] || depth > 5 {
			return
		}
		seen[t] = true
		if named, ok := t.(*types.Named); ok {
			for method := range named.Methods() {
				if results := method.Signature().Results(); results.Len() > 0 && p.declared[method] != nil {
					p.run(p.declared[method], nil)
					byName[method.Name()] = shape.Either(byName[method.Name()], p.orType(p.declared[method].Results[0], results.At(0).Type()))
				}
			}
		}
		switch u := t.Underlying().(type) {
		case *types.Struct:
			for v := range u.Fields() {
				byName[v.Name()] = shape.Either(byName[v.Name()], p.orType(p.member(v, t).read(f, nil), v.Type()))
				visit(v.Type(), depth+1)
			}
		case *types.Basic:
			byName[""] = shape.Either(byName[""], p.ofType(t))
		case interface{ Elem() types.Type }:
			visit(u.Elem(), depth+1)
		}
	}
	for _, data := range t.data {
		visit(data, 0)
	}
	for _, field := range t.fields {
		if value := byName[field.name]; value != nil {
			p.deposit(field.cell, value)
		}
	}
	p.work()
}
