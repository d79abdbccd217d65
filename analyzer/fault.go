package analyzer

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"strconv"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/names"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A fault is one thing that a rule finds wrong in an expression.
type fault struct {
	node     ast.Node    // the value or literal
	site     *shape.Site // the expression, if it is more than node
	severity Severity
	message  string
	repair   fixes.Repair
	advice   string // what to change, for when there is no fix

	rule     *Rule
	priority int
}

// valueFault returns a fault of the value in a spot. The message follows the value's name.
func valueFault(s *parts.Spot, kind fixes.Kind, format string, args ...any) *fault {
	severity := Error
	if s.Content.Is(shape.Unknown) {
		severity = Warning
	}
	return &fault{
		node: s.Operand.Expr, site: s.Operand.Site, severity: severity,
		message: nameValue(s) + " " + fmt.Sprintf(format, args...),
		repair:  fixes.Repair{Kind: kind, Spot: s, Use: s.Use},
		advice:  "escape it where it is known to be raw",
	}
}

// textFault returns a fault of constant text.
func textFault(r *parts.Run, kind fixes.Kind, format string, args ...any) *fault {
	return &fault{
		node: r.Shape.Literal.Lit, site: r.Shape.Literal.Site, severity: Error,
		message: fmt.Sprintf(format, args...),
		repair:  fixes.Repair{Kind: kind, Run: r},
		advice:  "correct the text",
	}
}

// useFault returns a fault of what happens to a value as a whole. If that happens in a callee, it has no fix.
func useFault(s *parts.Spot, kind fixes.Kind, format string, args ...any) *fault {
	if s.Use.Node == nil {
		kind = fixes.None
	}
	return valueFault(s, kind, format, args...)
}

func (f *fault) as(severity Severity) *fault {
	f.severity = severity
	return f
}

func (f *fault) advise(advice string) *fault {
	f.advice = advice
	return f
}

// keepingSlashes says whether the repair takes the value for several segments.
func (f *fault) keepingSlashes(keep bool) *fault {
	f.repair.Slashes = keep
	return f
}

func (f *fault) at(offsets []int) *fault {
	f.repair.Offsets = offsets
	return f
}

// nameValue returns a value's source text, and what made it if that is not in the text.
func nameValue(s *parts.Spot) string {
	name := types.ExprString(s.Operand.Expr)
	if s.Operand.Role == shape.Action {
		name = "{{" + s.Operand.Verb.Text + "}}"
	}
	if name = shorten(name); s.Operand.Role == shape.Remote {
		name = cmp.Or(s.Operand.Name, "a value") + " in " + name
	}
	_, variable := s.Operand.Expr.(*ast.Ident)
	switch c := s.Content; {
	case c.From != "" && c.From != s.Operand.Site.Func.Name && (c.Source != "" || c.Is(shape.Decoded) && c.From != s.Operand.Name):
		return name + " (" + strings.TrimSpace(c.Source+" from "+c.From) + ")"
	case variable && c.Source != "" && !c.Is(shape.Unknown):
		return name + " (" + c.Source + ")"
	}
	return name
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

// clash returns the bytes that a value can hold and that its place gives another meaning.
func clash(s *parts.Spot) string {
	var special string
	switch {
	case s.Content.Is(shape.Trusted) || !s.Is(parts.Sure):
	case (s.Part == parts.Key || s.Part == parts.Value) && s.Is(parts.FormBody):
		special = "&+%"
	case (s.Part == parts.Key || s.Part == parts.Value) && s.Is(parts.NoPlus):
		special = "&#% \n"
	case s.Part == parts.Key || s.Part == parts.Value:
		special = "&+#% \n"
	case s.Part == parts.Userinfo:
		special = "/#?% "
	case s.Part <= parts.Path:
		special = "#?%"
	}
	if s.Part == parts.Key && special != "" && s.Content.Is(shape.Unknown|shape.Escaped) {
		special = "=" + special
	}
	if s.Content.Is(shape.Unknown) { // what rules the others out is taken to validate it
		special = strings.TrimSuffix(special, "\n")
	}
	return s.Content.Bytes.Among(special)
}

// spaceless reports whether an escaper's input is a URL, which holds no space.
func spaceless(s *parts.Spot) bool {
	escaper := s.Value.Escaper()
	return escaper != nil && isURL(escaper.Parts[0])
}

// isURL reports whether a value is known, or named, to be a URL.
func isURL(value *shape.Shape) bool {
	p := value.Profile()
	return p.Is(shape.WholeURL) || p.Marks&shape.Scheme != 0 || value.Operand != nil && names.URL.Ends(value.Operand.Name)
}
