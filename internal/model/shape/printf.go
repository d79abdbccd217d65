package shape

import (
	"strings"

	"github.com/urllint/urllint/internal/model/verbs"
)

// Printf returns what a format writes, given its arguments as %v prints them.
// While the format is a parameter, that is a KindPrintf, which Substitute expands.
func Printf(format *Shape, args []*Shape) *Shape {
	pieces := []*Shape{format}
	if bare := format.Bare(); bare.Kind == KindConcat {
		pieces = bare.Parts
	}
	var out []*Shape
	next := 0
	for _, piece := range pieces {
		text := piece.Bare()
		if text.Kind == KindRef && text.Cell.Fixed() != nil {
			text = text.Cell.Fixed()
		}
		if text.Kind != KindText {
			out = append(out, piece)
			continue
		}
		var list []verbs.Verb
		list, next = verbs.Parse(text.Text, next)
		done := 0
		for _, verb := range list {
			out = append(out, text.FormatText(done, verb.Start), printed(verb, args))
			done = verb.End
		}
		out = append(out, text.FormatText(done, len(text.Text)))
	}
	if next == 0 {
		return node(KindPrintf, append([]*Shape{format}, args...)...)
	}
	return Concat(out...)
}

func printed(verb verbs.Verb, args []*Shape) *Shape {
	switch {
	case verb.Arg < 0 || verb.Arg >= len(args):
		return Presume(UnknownFormat)
	case verb.Letter != 's' && verb.Letter != 'v' && verb.Letter != 'q':
		return Number
	}
	arg := args[verb.Arg]
	for arg.Kind == KindOperand && arg.Parts[0].Kind == KindOperand && arg.Parts[0].Operand.Role == Argument {
		arg = arg.Parts[0] // the caller that chose the format answers for what it passes
	}
	return arg
}

// FormatText returns what a stretch of constant text with no verb writes as a printf format.
func (s *Shape) FormatText(from, to int) *Shape {
	var at *Literal
	if s.Literal != nil && !s.Literal.Format {
		copied := *s.Literal
		copied.Offset, copied.Format = copied.Offset+from, true
		at = &copied
	}
	return Text(strings.ReplaceAll(s.Text[from:to], "%%", "%"), at)
}
