package shape

import "strings"

// Budget is the number of nodes above which a shape is not copied.
const Budget = 256

// Size returns about how many nodes a call has to copy for s. It stops counting above the budget.
func (s *Shape) Size() (count int) {
	if !s.HasParam() || s.Param() != nil {
		return 0
	}
	s.Visit(map[*Shape]bool{}, func(s *Shape) bool {
		count += 1 + len(s.Parts)/4
		return s.HasParam() && count <= Budget
	})
	return count
}

// A Call is what one call gives to the summary of a function.
type Call interface {
	// Argument returns what a parameter receives; for a printf format, what it makes of the arguments after it.
	Argument(index int, printf bool) *Shape
	// Place returns the operand that stands for the call.
	Place() Operand
}

// Substitute returns s with the call's arguments for the parameters of fn, and its place for imported operands.
func Substitute(s *Shape, fn *Func, call Call) *Shape {
	var replace func(*Shape) *Shape
	replace = func(s *Shape) *Shape {
		switch {
		case s.Kind == KindParam && s.Cell.Owner == fn:
			return call.Argument(s.Cell.Index, s.Cell.Format)
		case s.Kind == KindOperand && s.Operand.Site == nil:
			here := call.Place()
			here.Name, here.Role = s.Operand.Name, s.Operand.Role
			return Named(rewrite(s.Parts[0], replace), &here)
		case s.Kind == KindParam, s.has&(paramFlag(fn)|hasImported) == 0:
			return s
		}
		return nil
	}
	return rewrite(s, replace)
}

// maxHandovers is the number of calls in a row that a value remembers having been passed to.
const maxHandovers = 6

// isHandedOverOften reports whether s starts with as many arguments as are remembered.
func (s *Shape) isHandedOverOften() bool {
	for range maxHandovers {
		if s.Kind != KindOperand || s.Operand.Role != Argument {
			return false
		}
		s = s.Parts[0]
	}
	return true
}

// Digest returns a small shape with the bytes of s, in no order. Parameters whose bytes pass unchanged stay parameters.
func Digest(s *Shape) *Shape {
	var params, rest *Shape
	s.Visit(map[*Shape]bool{}, func(s *Shape) bool {
		switch {
		case s.Kind == KindParam:
			params = Either(params, s)
		case !s.HasParam(), s.Kind == KindFill, s.Kind == KindPrintf, s.Kind == KindMap && !s.Transform.keepsBytes():
			rest = Either(rest, s)
		default:
			return true
		}
		return false
	})
	if rest == nil {
		return params
	}
	hidden := &Cell{} // callers do not copy what a cell holds
	hidden.Store(rest)
	return Either(params, hidden.Shape())
}

// OnlyPassesOn reports whether s is made of parameters and constant text, by steps that escape nothing.
func (s *Shape) OnlyPassesOn() bool {
	passes := s.HasParam()
	s.Visit(map[*Shape]bool{}, func(s *Shape) bool {
		passes = passes && s.Kind != KindHole && s.Kind != KindRef && (s.Kind != KindMap || s.Transform.keepsBytes())
		return passes
	})
	return passes
}

// rewrite copies s. Where replace returns nil, it goes on inside.
func rewrite(s *Shape, replace func(*Shape) *Shape) *Shape {
	var done map[*Shape]*Shape
	var visit func(*Shape) *Shape
	visit = func(s *Shape) *Shape {
		if out := replace(s); out != nil {
			return out
		}
		if out := done[s]; out != nil {
			return out
		}
		parts := make([]*Shape, len(s.Parts))
		for i, part := range s.Parts {
			parts[i] = visit(part)
		}
		out := s.withParts(parts)
		if len(parts) > 1 { // only a fork can multiply the work
			if done == nil {
				done = map[*Shape]*Shape{}
			}
			done[s] = out
		}
		return out
	}
	return visit(s)
}

func (s *Shape) withParts(parts []*Shape) *Shape {
	switch {
	case s.Kind == KindFill:
		return Fill(parts[0], parts[1], parts[2])
	case s.Kind == KindPrintf:
		return Printf(parts[0], parts[1:])
	case s.Kind == KindMap:
		return Map(parts[0], s.Transform)
	case s.Kind == KindOperand && s.Operand.Role == Argument && parts[0].isHandedOverOften():
		return parts[0]
	}
	out := node(s.Kind, parts...)
	out.Operand = s.Operand
	return out
}

// Slice returns a part of constant text.
func (s *Shape) Slice(from, to int) *Shape {
	if s.Literal == nil {
		return Text(s.Text[from:to], nil)
	}
	at := *s.Literal
	at.Offset = at.Index(s.Text, from)
	return Text(s.Text[from:to], &at)
}

// Fill returns template with value in place of each placeholder.
func Fill(template, placeholder, value *Shape) *Shape {
	prefix, suffix, exact := Affixes(placeholder)
	found, budget := false, Budget
	var fill func(*Shape) *Shape
	fill = func(s *Shape) *Shape {
		if budget--; budget < 0 {
			return s
		}
		if s.Kind == KindRef && s.Cell.Initial != nil && s.Cell.Initial.Kind == KindText {
			s = s.Cell.Initial
		}
		switch {
		case s.Kind == KindText:
			var pieces []*Shape
			rest := 0
			for len(pieces) < Budget {
				from, to := findPlaceholder(s.Text[rest:], prefix, suffix, exact)
				if from < 0 {
					break
				}
				pieces = append(pieces, s.Slice(rest, rest+from), value)
				rest, found = rest+to, true
			}
			return Concat(append(pieces, s.Slice(rest, len(s.Text)))...)
		case s.Kind == KindFill: // of a placeholder that the text may lack
			return node(KindFill, rewrite(s.Parts[0], fill), s.Parts[1], s.Parts[2])
		case s.Kind == KindMap, s.Kind == KindPrintf, len(s.Parts) == 0:
			return s
		}
		return nil
	}
	if filled := rewrite(template, fill); found {
		return filled
	}
	return node(KindFill, template, placeholder, value)
}

// Affixes returns the constant text at the start and end of a placeholder, and whether it is all constant.
func Affixes(placeholder *Shape) (prefix, suffix string, exact bool) {
	if text, ok := placeholder.Constant(); ok {
		return text, "", true
	}
	if s := placeholder.Bare(); s.Kind == KindConcat && len(s.Parts) > 0 {
		prefix, _ = s.Parts[0].Constant()
		suffix, _ = s.Parts[len(s.Parts)-1].Constant()
	}
	return prefix, suffix, false
}

var nameBytes = Alphanumeric.With("_")

func findPlaceholder(text, prefix, suffix string, exact bool) (from, to int) {
	for start := 0; prefix != ""; start = from + 1 {
		i := strings.Index(text[start:], prefix)
		if i < 0 {
			break
		}
		from = start + i
		to = from + len(prefix)
		if exact {
			return from, to
		}
		for to < len(text) && (nameBytes.Has(text[to]) || suffix != "" && text[to] == '-') {
			to++
		}
		if to > from+len(prefix) && strings.HasPrefix(text[to:], suffix) {
			return from, to + len(suffix)
		}
	}
	return -1, -1
}
