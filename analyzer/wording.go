package analyzer

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// nameValue returns a value's source text, and what made it if that is not in the text.
func nameValue(s *parts.Spot) string {
	name := spelling(s)
	switch c := s.Content; {
	case c.From != "" && c.From != s.Func().Name && (c.Source != "" || c.Is(shape.Decoded) && c.From != s.Operand.Name):
		return name + " (" + strings.TrimSpace(c.Source+" from "+c.From) + ")"
	case s.Operand.IsIdentifier() && c.Source != "" && !c.Is(shape.Unconstrained):
		return name + " (" + c.Source + ")"
	}
	return name
}

// spelling returns a value's source text.
func spelling(s *parts.Spot) string {
	switch op := s.Operand; op.Role {
	case shape.Action:
		return shorten("{{" + op.Verb.Text + "}}")
	case shape.Remote:
		return cmp.Or(op.Name, "a value") + " in " + source(op.Expr)
	default:
		return source(op.Expr)
	}
}

// maxQuoted is the number of characters of the user's text that a message repeats.
const maxQuoted = 60

// shorten returns text on one line, cut to a readable length.
func shorten(text string) string {
	runes := []rune(strings.Join(strings.Fields(text[:min(len(text), 8*maxQuoted)]), " "))
	if len(runes) > maxQuoted {
		return string(runes[:maxQuoted-1]) + "…"
	}
	return string(runes)
}

// addition returns a delimiter and the key or word that it starts.
func addition(r *parts.Run) string {
	text, _, _ := strings.Cut(r.Shape.Text[r.From:min(r.From+2*maxQuoted, len(r.Shape.Text))], "=")
	return text
}

func quoted(text string) string { return strconv.Quote(shorten(text)) }

// listBytes names up to three bytes, as in "'&', '+' or a space".
func listBytes(bytes string) string {
	var list []string
	for _, b := range []byte(bytes[:min(len(bytes), 3)]) {
		if b == ' ' {
			list = append(list, "a space")
		} else {
			list = append(list, strconv.QuoteRune(rune(b)))
		}
	}
	if last := len(list) - 1; last > 0 {
		return strings.Join(list[:last], ", ") + " or " + list[last]
	}
	return strings.Join(list, "")
}
