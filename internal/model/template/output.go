package template

import (
	"go/ast"
	"html"
	"slices"
	"text/template/parse"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// An output is a position in what a template writes, with the link or the word that it is in.
type output struct {
	context
	pieces  []*shape.Shape
	printed bool // an action is among the pieces
}

// flush ends the current link or word. Constant ones are left alone, as other tools may still fill them in.
func (r *reducer) flush() {
	switch out := r.out; {
	case !out.printed:
	case out.inLink():
		r.use(shape.Concat(out.pieces...), shape.Link)
	case len(out.pieces) > 1 || out.pieces[0].Bare().Kind == shape.KindConcat:
		r.use(shape.Concat(out.pieces...), shape.Elsewhere)
	}
	r.out.pieces, r.out.printed = nil, false
}

func (r *reducer) use(s *shape.Shape, sink shape.Sink) {
	u := shape.Use{Shape: s, Sink: sink, Func: &r.source.fn, InTemplate: true}
	if r.source.File == nil {
		u.Key = r.source.name
	}
	r.uses = append(r.uses, u)
}

// writeText follows constant text through the page's contexts.
func (r *reducer) writeText(node *parse.TextNode) {
	source, start := r.source, int(node.Pos)
	end := start + len(node.Text)
	from := start // of the stretch that is not among the pieces yet
	for i := start; i < end; {
		next, n, inURL := r.out.step(source.Text[i:end])
		var stand *shape.Shape // for the bytes, if they do not stand for themselves
		if verbEnd := source.verbAt(i); verbEnd > 0 {
			n, stand = min(verbEnd, end)-i, shape.Presume(shape.UnknownFormat)
		} else if entity := entityAt(source.Text[i:end]); entity != "" && inURL {
			n, stand = len(entity), shape.Text(html.UnescapeString(entity), nil)
		}
		if !inURL || stand != nil {
			if ends := !inURL && (!r.out.inLink() || !next.inLink()); !ends || r.out.printed {
				r.addText(from, i)
				if ends {
					r.flush()
				}
			} else {
				r.out.pieces = nil
			}
			if from = i + n; inURL {
				r.out.pieces = append(r.out.pieces, stand)
			}
		}
		r.out.context, i = next, i+n
	}
	r.addText(from, end)
}

// verbAt returns the end of the printf verb that starts at an offset, or 0.
func (s *Source) verbAt(offset int) int {
	if s.Text[offset] == '%' {
		for _, verb := range s.verbs[:min(len(s.verbs), shape.Budget)] {
			if verb.Start == offset {
				return verb.End
			}
		}
	}
	return 0
}

func (r *reducer) addText(start, end int) {
	if start >= end {
		return
	}
	span := Span{r.source, start, end}
	if r.literals[span] == nil {
		pos, _ := span.InGo()
		lit := &ast.BasicLit{ValuePos: pos}
		r.literals[span], r.Set.texts[lit] = lit, span
	}
	text := shape.Text(span.String(), &shape.Literal{Lit: r.literals[span], Offset: start, Func: &r.source.fn})
	if r.source.verbs != nil {
		text = text.FormatText(0, end-start)
	}
	r.out.pieces = append(r.out.pieces, text)
}

// writeAction prints a pipeline, and does to it what html/template does in a URL.
func (r *reducer) writeAction(pipe *parse.PipeNode) {
	if r.out.context = r.out.atAction(); !r.out.inLink() && !r.out.inWords() {
		return
	}
	list, call := r.pipeline(pipe)
	last := pipe.Cmds[len(pipe.Cmds)-1]
	span := Span{r.source, int(pipe.Cmds[0].Pos), r.source.spanOf(last).End}
	name := last.Args[0].String()
	// A last urlquery takes the place of html/template's own escaper.
	contextual := r.family.engine != Text && r.out.escapesAsURL() && name != "urlquery"
	var printed *shape.Shape
	for _, v := range list {
		a, operand := r.operand(span, v)
		a.Call, a.EndsInEscaper = call, name == "html" || name == "js"
		switch {
		case !contextual:
		case isTrusted(v) && (v.shape == nil || v.origin.Field != nil && v.origin.Field.Pkg() != r.code.pkg):
			operand = shape.Presume(shape.TemplateFunction) // whoever made it vouches for it
		case r.out.urlPart == afterQuery && !isTrusted(v):
			r.use(operand, shape.Value)
			a.Escaped, operand = true, shape.Named(shape.Map(operand, &known.HTMLTemplateEscape), operand.Operand)
		default:
			if a.Normalized = true; r.out.urlPart == urlStart && r.family.engine == HTML && v.t != nil && !isTrusted(v) && len(r.out.pieces) == 0 {
				r.use(operand, shape.Filtered)
			}
		}
		printed = shape.Either(printed, after(r.out.pieces, operand))
	}
	r.out.pieces, r.out.printed = append(r.out.pieces, printed), true
}

// after tells an operand which piece it follows, and returns it.
func after(pieces []*shape.Shape, operand *shape.Shape) *shape.Shape {
	if operand.Kind == shape.KindOperand && len(pieces) > 0 {
		operand.Operand.Site.Pieces = []*shape.Shape{pieces[len(pieces)-1], operand}
	}
	return operand
}

// either runs two arms from the same position, and goes on with the output of both.
// If they end in different contexts, which html/template refuses, the first counts.
func (r *reducer) either(first, second func()) {
	before := r.out
	before.pieces = slices.Clip(before.pieces)
	r.guards++
	r.out = before
	first()
	a := r.out
	r.out = before
	second()
	r.guards--
	b := r.out
	if a.state != b.state || a.attr != b.attr {
		r.flush()
		r.out = a
		return
	}
	common := 0
	for common < min(len(a.pieces), len(b.pieces)) && a.pieces[common] == b.pieces[common] {
		common++
	}
	r.out = output{a.context, slices.Clip(a.pieces[:common]), a.printed || b.printed}
	r.out.urlPart = max(a.urlPart, b.urlPart)
	if common < max(len(a.pieces), len(b.pieces)) {
		r.out.pieces = append(r.out.pieces, shape.Either(concat(a.pieces[common:]), concat(b.pieces[common:])))
	}
	if len(r.out.pieces) > shape.Budget { // so that the next fork copies little
		r.out.pieces = []*shape.Shape{concat(r.out.pieces)}
	}
}

func concat(pieces []*shape.Shape) *shape.Shape {
	if len(pieces) == 0 {
		return shape.Empty
	}
	return shape.Concat(pieces...)
}
