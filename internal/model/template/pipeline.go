package template

import (
	"cmp"
	"go/types"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/verbs"
)

// An argument is what a function is given: one that is written after it, or the pipeline before it.
type argument struct {
	values
	span  Span
	piped bool
}

// A variable is a name that a template declares, with its "$".
type variable struct {
	name string
	values
}

// pipeline returns the values of a pipeline, and its last call if that has one argument.
func (r *reducer) pipeline(pipe *parse.PipeNode) (result values, last *Call) {
	if pipe == nil {
		return values{{}}, nil
	}
	if len(pipe.Decl) > 0 {
		r.indirect++
		defer func() { r.indirect-- }()
	}
	var piped []argument
	for _, cmd := range pipe.Cmds {
		var args []argument
		for _, node := range cmd.Args[1:] {
			args = append(args, argument{values: r.term(node, nil), span: r.source.spanOf(node)})
		}
		args = append(args, piped...)
		span := r.source.spanOf(cmd)
		result, last = r.term(cmd.Args[0], args), nil
		if _, named := cmd.Args[0].(*parse.IdentifierNode); named && len(args) == 1 {
			last = &Call{Name: r.source.spanOf(cmd.Args[0]), Whole: Span{r.source, span.Start, args[0].span.Start}, Argument: args[0].values[0].t, Result: result[0].shape}
			if args[0].piped {
				last.Whole = Span{r.source, args[0].span.End, span.End}
			}
		}
		span.Start = int(pipe.Cmds[0].Pos)
		piped = []argument{{result, span, true}}
	}
	return result, last
}

// term returns the values of an argument, or of the first word of a command with its arguments.
func (r *reducer) term(node parse.Node, args []argument) values {
	switch node := node.(type) {
	case *parse.DotNode:
		return r.dot
	case *parse.FieldNode:
		return r.chain(r.dot, node.Ident, args)
	case *parse.VariableNode:
		return r.chain(*r.variable(node.Ident[0]), node.Ident[1:], args)
	case *parse.ChainNode:
		return r.chain(r.term(node.Node, nil), node.Field, args)
	case *parse.PipeNode:
		result, _ := r.pipeline(node)
		r.declare(node, result)
		return result
	case *parse.IdentifierNode:
		return r.call(node.Ident, args)
	case *parse.StringNode:
		return values{{shape: shape.Text(node.Text, nil), t: stringType}}
	}
	return number
}

var number = values{{t: types.Typ[types.Int]}}

func (r *reducer) chain(of values, names []string, args []argument) values {
	for i, name := range names {
		if i < len(names)-1 || len(args) == 0 {
			of = r.member(of, name, nil)
		} else if of = r.member(of, name, r.texts(args)); of[0].t == nil {
			return values{{shape: unknownFunction}} // a method, which may well escape
		}
	}
	return of
}

// variable returns the values of the innermost variable of a name.
func (r *reducer) variable(name string) *values {
	for i := range slices.Backward(r.variables) {
		if r.variables[i].name == name {
			return &r.variables[i].values
		}
	}
	return &values{{}}
}

// declare gives the last variable of a pipeline its values. An assignment under a condition adds to those it has.
func (r *reducer) declare(pipe *parse.PipeNode, list values) {
	if len(pipe.Decl) == 0 {
		return
	}
	name := pipe.Decl[len(pipe.Decl)-1].Ident[0]
	list = each(list, func(v value) value {
		v.name, v.partial = cmp.Or(v.name, name[1:]), v.partial || pipe.IsAssign
		return v
	})
	switch old := r.variable(name); {
	case !pipe.IsAssign:
		r.variables = append(r.variables, variable{name, list})
	case r.guards == 0:
		*old = list
	default:
		*old = gather(name[1:], slices.Concat(list, *old))
	}
}

// text returns what an argument prints as, with the operands that name it.
func (r *reducer) text(arg argument) (text *shape.Shape) {
	for _, v := range arg.values {
		if v.shape != nil && v.shape.Kind == shape.KindText && v.origin == (Origin{}) {
			text = shape.Either(text, v.shape)
			continue
		}
		a, operand := r.operand(arg.span, v)
		a.Argument, text = !arg.piped, shape.Either(text, operand)
	}
	return text
}

func (r *reducer) texts(args []argument) []*shape.Shape {
	texts := make([]*shape.Shape, len(args))
	for i, arg := range args {
		texts[i] = r.text(arg)
	}
	return texts
}

// call returns the results of a function of a FuncMap, or of a predefined one.
func (r *reducer) call(name string, args []argument) values {
	fn, declared := r.function(name)
	if !declared {
		if result := r.predefined(name, args); result != nil {
			return result
		}
	}
	if entries := dictionary(name, args); entries != nil {
		return values{{shape: unknownFunction, entries: &entries}}
	}
	r.indirect++ // what the function does with a changed argument is not known
	texts := r.texts(args)
	r.indirect--
	result := r.apply(name, fn, texts)
	if result.name = name; len(args) == 1 && result.shape != nil && result.shape.Bare().Kind == shape.KindMap {
		result.name = args[0].values[0].name
		if result.shape.IsEscape() {
			r.use(texts[0], shape.Value)
		}
	}
	return values{result}
}

// predefined returns the results of a function that every template has, or nil.
func (r *reducer) predefined(name string, args []argument) values {
	text := func(s *shape.Shape) values {
		return values{{shape: s, t: stringType, name: args[len(args)-1].values[0].name}}
	}
	if len(args) == 0 {
		return nil
	}
	switch name {
	case "and", "or":
		var all values
		for _, arg := range args {
			all = append(all, arg.values...)
		}
		if name == "and" {
			all = args[len(args)-1].values
		}
		return each(all, func(v value) value { v.origin = Origin{}; return v })
	case "index":
		of := args[0].values
		for _, arg := range args[1:] {
			if key, constant := arg.values[0].shape.Constant(); constant && (of[0].t == nil || isMap(of[0].t)) {
				of = r.member(of, key, nil)
			} else {
				of = each(of, element)
			}
		}
		return of
	case "len", "not", "eq", "ne", "lt", "le", "gt", "ge":
		return number
	case "print", "println":
		return text(shape.Concat(r.texts(args)...))
	case "html", "js":
		r.indirect++
		defer func() { r.indirect-- }()
		return each(text(shape.Concat(r.texts(args)...)), func(v value) value { v.t = args[0].values[0].t; return v })
	case "printf":
		if format, constant := args[0].values[0].shape.Constant(); constant && len(args[0].values) == 1 {
			return values{{shape: r.printf(format, args[1:]), t: stringType}}
		}
	case "urlquery":
		input := shape.Concat(r.texts(args)...)
		r.use(input, shape.Value)
		return text(shape.Map(input, &known.QueryEscape))
	}
	return nil
}

// printf returns what a format writes. Only a plain %s or %v leaves a value as it is.
func (r *reducer) printf(format string, args []argument) *shape.Shape {
	var pieces []*shape.Shape
	literal, done := shape.Text(format, nil), 0
	list, _ := verbs.Parse(format, 0)
	for _, verb := range list {
		piece := shape.Word
		if plain := verb.String(); (plain == "%s" || plain == "%v") && verb.Arg >= 0 && verb.Arg < len(args) {
			if strings.Contains(format, "%[") { // it may be printed twice
				r.indirect++
				defer func() { r.indirect-- }()
			}
			piece = r.text(args[verb.Arg])
		}
		pieces = append(pieces, literal.FormatText(done, verb.Start))
		pieces, done = append(pieces, after(pieces, piece)), verb.End
	}
	return shape.Concat(append(pieces, literal.FormatText(done, len(format)))...)
}

// dictionary returns the entries of {{dict "Key" value …}}, by which many programs pass several values to a template.
func dictionary(name string, args []argument) map[string]values {
	if name != "dict" || len(args)%2 != 0 {
		return nil
	}
	entries := map[string]values{}
	for i := 0; i < len(args); i += 2 {
		key, _ := args[i].values[0].shape.Constant()
		entries[key] = each(args[i+1].values, func(v value) value { v.partial = true; return v })
	}
	return entries
}
