package flow

import (
	"go/ast"
	"go/types"
	"strings"

	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
	"github.com/urllint/urllint/internal/model/verbs"
)

var (
	space   = shape.Shared(" ")
	padding = shape.Hole(shape.Content{Bytes: shape.SetOf(" ")})
	sign    = shape.Hole(shape.Content{Bytes: shape.SetOf("+"), Source: "a signed number"})
	listed  = shape.Hole(shape.Content{Bytes: shape.SetOf(" []"), Source: "a printed list"})
	quotes  = shape.Hole(shape.Content{Bytes: shape.SetOf(`"\`)})
)

// print adds to a site what a function of the fmt family writes.
func (f *frame) print(site *shape.Site, call *ast.CallExpr, entry *known.Entry, args values) {
	p := f.printer(site, call, entry.From, args)
	if entry.Op == known.Sprintf || entry.Op == known.Fprintf || entry.Op == known.Appendf || entry.Op == known.Printf {
		p.sprintf()
		return
	}
	line := strings.HasSuffix(f.callee(call).obj.Name(), "ln")
	for i := entry.From; i < len(call.Args); i++ {
		e := call.Args[i]
		if i > entry.From && (line || !isString(f.info.TypeOf(e)) && !isString(f.info.TypeOf(call.Args[i-1]))) {
			site.Pieces = append(site.Pieces, space)
		}
		if value := args.at(i); value != nil && value.Kind == shape.KindText && value.Literal != nil && ast.Expr(value.Literal.Lit) == e {
			value.Literal.Site = site
			site.Pieces = append(site.Pieces, value)
		} else if call.Ellipsis.IsValid() {
			site.Pieces, site.Inexact = append(site.Pieces, shape.Presume(shape.UnknownFormat)), true
		} else {
			piece := f.operand(site, e, p.formatted(e, value, verbs.Verb{Letter: 'v'}))
			piece.Operand.Verb.Text = "%v"
			site.Pieces = append(site.Pieces, piece)
		}
	}
	if line {
		site.Pieces = append(site.Pieces, shape.Text("\n", nil))
	}
}

// A printer works out what one call of the fmt family writes.
type printer struct {
	*frame
	site   *shape.Site
	call   *ast.CallExpr
	at     int // the format's position among the arguments
	args   values
	next   int // the argument that the next verb takes
	used   map[int]bool
	budget int
}

func (f *frame) printer(site *shape.Site, call *ast.CallExpr, at int, args values) *printer {
	return &printer{frame: f, site: site, call: call, at: at, args: args, used: map[int]bool{}, budget: shape.Budget}
}

// sprintf adds what the format writes to the site.
func (p *printer) sprintf() {
	site, call, at, args := p.site, p.call, p.at, p.args
	e := call.Args[at]
	format := p.orTypeOf(args.at(at), e)
	if forwarded := forwarded(call, format, args.at(at+1)); forwarded != nil {
		site.Pieces, site.Inexact = append(site.Pieces, forwarded...), true
		return
	}
	p.use(e, args.at(at), shape.Use{Sink: shape.Format, Node: call})
	for _, piece := range p.expand(format) {
		if piece.Transform == unexpanded && len(p.used) == len(call.Args)-at-1 {
			piece = piece.Parts[0] // the constant text takes every argument, so this is a value
		}
		site.Pieces = append(site.Pieces, piece)
	}
	p.postpone()
	for i := range len(call.Args) - at - 1 {
		if !p.used[i] {
			site.Inexact = true
			p.use(call.Args[at+1+i], args.at(at+1+i), shape.Use{})
		}
	}
}

// postpone leaves the arguments to a parameter at the end of the format, for each caller to expand:
//
//	func fill(format, s string) string { return fmt.Sprintf(base+format, s) }
func (p *printer) postpone() {
	last := len(p.site.Pieces) - 1
	if last < 0 || len(p.used) > 0 || p.call.Ellipsis.IsValid() || p.site.Pieces[last].Transform != unexpanded {
		return
	}
	format := p.site.Pieces[last].Input()
	if format.Param() == nil {
		return
	}
	var args []*shape.Shape
	for i := p.at + 1; i < len(p.call.Args); i++ {
		e := p.call.Args[i]
		args = append(args, p.operand(p.site, e, p.formatted(e, p.args.at(i), verbs.Verb{Letter: 'v'})))
	}
	p.site.Pieces[last] = shape.Printf(format, args)
}

// forwarded returns the pieces of a format that ends in a parameter, if the call spreads rest, the parameter after that.
func forwarded(call *ast.CallExpr, format, rest *shape.Shape) []*shape.Shape {
	pieces := []*shape.Shape{format.Bare()}
	if pieces[0].Kind == shape.KindConcat && len(pieces[0].Parts) > 0 {
		pieces = pieces[0].Parts
	}
	last := pieces[len(pieces)-1].Bare()
	if !call.Ellipsis.IsValid() || last.Kind != shape.KindParam || rest == nil || rest.Kind != shape.KindParam || rest.Cell.Index != last.Cell.Index+1 {
		return nil
	}
	last.Cell.Format = true
	return pieces
}

func (p *printer) expand(format *shape.Shape) []*shape.Shape {
	p.budget--
	switch bare := format.Bare(); {
	case bare.Kind == shape.KindText:
		return p.expandText(bare)
	case p.budget < 0:
	case bare.Kind == shape.KindRef && bare.Cell.Initial != nil:
		return p.expand(bare.Cell.Initial)
	case bare.Kind == shape.KindConcat:
		var pieces []*shape.Shape
		for _, part := range bare.Parts {
			pieces = append(pieces, p.expand(part)...)
		}
		return pieces
	case bare.Kind == shape.KindChoice, bare.Kind == shape.KindList:
		var choice *shape.Shape
		first, last := p.next, p.next
		for _, part := range bare.Parts {
			p.next = first
			choice, last = shape.Either(choice, shape.Concat(p.expand(part)...)), max(last, p.next)
		}
		p.next, p.site.Inexact = last, true
		return []*shape.Shape{p.orType(choice, nil)}
	}
	p.site.Inexact = true
	if len(p.call.Args) > p.at+1 && format.HasCell() {
		return []*shape.Shape{shape.Map(format, unexpanded)}
	}
	return []*shape.Shape{format}
}

// unexpanded hides the text of a format that is not known yet, whose verbs must not be read as a URL's own.
var unexpanded = &shape.Transform{Keeps: shape.AllBytes, Sets: shape.TraitsOf(shape.UnknownFormat)}

func (p *printer) expandText(format *shape.Shape) []*shape.Shape {
	var pieces []*shape.Shape
	stretch := func(from, to int) *shape.Shape {
		text := format.FormatText(from, to)
		if at := text.Literal; at != nil && p.call.Pos() <= at.Lit.Pos() && at.Lit.Pos() < p.call.End() {
			at.Site = p.site
		}
		return text
	}
	text := func(from, to int) {
		if from < to {
			pieces = append(pieces, stretch(from, to))
		}
	}
	var list []verbs.Verb
	list, p.next = verbs.Parse(format.Text, p.next)
	done := 0
	for _, verb := range list {
		text(done, verb.Start)
		done = verb.End
		i := p.at + 1 + verb.Arg
		if verb.Arg < 0 || i >= len(p.call.Args) || p.call.Ellipsis.IsValid() || verb.Letter == 0 || verb.Letter == '%' {
			pieces, p.site.Inexact = append(pieces, shape.Presume(shape.UnknownFormat)), true
			continue
		}
		p.used[verb.Arg], p.site.Inexact = true, p.site.Inexact || verb.Star
		e := p.call.Args[i]
		piece := p.operand(p.site, e, p.formatted(e, p.args.at(i), verb))
		piece.Operand.Verb = shape.Verb{Text: verb.String(), Literal: stretch(verb.Start, verb.Start).Literal, Length: verb.End - verb.Start, Call: p.call, Arg: verb.Arg + 1}
		pieces = append(pieces, piece)
	}
	text(done, len(format.Text))
	return pieces
}

// formatted returns what a verb makes of an argument.
func (p *printer) formatted(e ast.Expr, value *shape.Shape, verb verbs.Verb) *shape.Shape {
	t := p.info.TypeOf(e)
	numeric := basicInfo(t)&types.IsNumeric != 0
	switch verb.Letter {
	case 'd', 'b', 'o', 'O', 't', 'p', 'x', 'X', 'f', 'F':
		value = shape.Number
	case 'e', 'E', 'g', 'G':
		value = p.yield(known.Float)
	case 'U':
		value = sign
	case 'c':
		value = p.character(e, value)
	case 'T':
		value = shape.Word
	default:
		if value = p.printedAs(e, t, value); value == float && guess.Coordinate(nameOf(e)) {
			value = shape.Number
		}
	}
	if verb.Letter == 'q' {
		value = shape.Concat(value, quotes)
	}
	width, _, _ := strings.Cut(verb.Flags, ".")
	digits := strings.TrimLeft(width, "+-# ")
	fullWidth := !numeric && (verb.Letter == 'x' || verb.Letter == 'X') // a width on bytes states their length
	if digits != "" && !fullWidth && (digits[0] != '0' || strings.Contains(width, "-")) || strings.Contains(width, " ") {
		value = shape.Concat(value, padding)
	}
	if numeric && verb.Letter != 'v' && strings.Contains(width, "+") {
		value = shape.Concat(value, sign)
	}
	return value
}

// printedAs returns what %v and %s make of a value.
func (p *printer) printedAs(e ast.Expr, t types.Type, value *shape.Shape) *shape.Shape {
	if _, basic := t.(*types.Basic); basic || t == nil || isTypeParam(t) {
		return p.orTypeOf(value, e)
	}
	for _, name := range [...]string{"Error", "String"} {
		obj, _, _ := types.LookupFieldOrMethod(t, false, nil, name)
		if method, ok := obj.(*types.Func); ok && method.Signature().Params().Len() == 0 {
			return p.stringer(e, t, value, p.calleeOf(method))
		}
	}
	value = p.orTypeOf(value, e)
	if _, container := t.Underlying().(interface{ Elem() types.Type }); container && !isBytes(t) {
		if _, pointer := t.Underlying().(*types.Pointer); pointer {
			return shape.Word
		}
		return shape.Concat(shape.Map(shape.Element(value), &known.Cut), listed)
	}
	return value
}

// stringer returns what the String or Error method of a value returns.
func (p *printer) stringer(e ast.Expr, t types.Type, value *shape.Shape, method callee) *shape.Shape {
	var result *shape.Shape
	switch {
	case method.entry != nil:
		c := libraryCall{frame: p.frame, Entry: method.entry, call: &ast.CallExpr{Fun: e}, receiver: e, self: value}
		result = c.result()
	case method.fn != nil:
		if p.run(method.fn, nil); method.fn.stage == done {
			result = method.fn.Results[0]
		}
	case method.fact != nil:
		b := &binding{frame: p.frame, call: &ast.CallExpr{Fun: e}, place: e, sig: method.sig}
		result = b.instantiate(method.fact.summary, method.fact.summary.Results[0])
	}
	return enumName(result, t)
}

// enumName presumes that the String method of a number or an enum gives a name, unless it is seen not to.
func enumName(result *shape.Shape, t types.Type) *shape.Shape {
	if basicInfo(t)&types.IsInteger != 0 {
		if result == nil {
			return shape.Presume(shape.EnumName)
		}
		return shape.PresumeUnlessKnown(shape.Map(result, &known.Cut), shape.EnumName)
	}
	if result == nil {
		return shape.Anything
	}
	return result
}
