package flow

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/urllint/urllint/internal/model/known"
	"github.com/urllint/urllint/internal/model/shape"
)

// A literalUse is what happens to a literal where it stands. It decides how much the text must show for its function to be run.
type literalUse uint8

const (
	compared   literalUse = iota // or logged: the text goes nowhere
	handedOver                   // as it is, to another module
	kept                         // in a variable, a field or a result
	combined                     // with other text
)

// literalUseOf returns what happens to a literal that is argument i.
func (c callee) literalUseOf(i int) literalUse {
	switch e := c.entry; {
	case c.fn != nil && c.fn.Test:
		return combined
	case c.fn != nil, c.fact != nil, c.sig == nil:
		return kept
	case e == nil:
		return handedOver
	case e.Op != 0 && e.Op != known.Exit:
		return combined
	case e.Maps != nil && (e.From == i || e.From == known.Each):
		return kept
	case slices.ContainsFunc(e.Args, func(arg known.Arg) bool { return arg.Sink != shape.Format && arg.Sink != shape.Verbatim }):
		return kept
	}
	return compared
}

// operand surveys an expression whose use is known.
func (s *surveyor) operand(e ast.Expr, use literalUse) {
	if lit, ok := e.(*ast.BasicLit); ok {
		s.literal(lit, use)
	} else {
		s.expr(e)
	}
}

func (s *surveyor) literal(lit *ast.BasicLit, use literalUse) {
	if use != compared && !s.fn.Test && strings.Contains(lit.Value, "{{") && strings.ContainsAny(lit.Value, "/?") {
		s.literals = append(s.literals, lit)
	}
	if s.fn.wanted || lit.Kind != token.STRING && lit.Kind != token.CHAR || len(lit.Value) <= len(`""`) {
		return
	}
	if text := lit.Value[1 : len(lit.Value)-1]; s.mayMatter(text, use) && shape.Suggestive(text) {
		s.want(s.fn)
	}
}

func (s *surveyor) mayMatter(text string, use literalUse) bool {
	switch {
	case use == combined:
		return true
	case s.fn.Test: // constant URLs are not reported there
		return use == kept && leavesRoom(text)
	case use == handedOver: // constant text alone is at fault only in a query
		return strings.Contains(text, "=") || namesSignature(text) || text == "Location"
	}
	return use == kept || namesSignature(text) || text == "://" // a URL may be cut there
}

// leavesRoom reports whether text can be followed, preceded or filled by a value that lands in a query or in credentials.
func leavesRoom(text string) bool {
	return strings.IndexByte("=?&:#@", text[len(text)-1]) >= 0 || strings.IndexByte("?&#", text[0]) >= 0 ||
		strings.Contains(text, "=%") || strings.Contains(text, "={") || strings.Contains(text, "%s@")
}
