package shape

import "strings"

// Budget is the number of nodes above which a shape is not copied.
const Budget = 256

// Small reports whether the parts of s that depend on a parameter fit the budget.
func (s *Shape) Small() bool {
	if !s.HasParam() || s.Param() != nil {
		return true
	}
	count := 0
	s.Visit(map[*Shape]bool{}, func(s *Shape) bool {
		count += 1 + len(s.Parts)/4
		return s.HasParam() && count <= Budget
	})
	return count <= Budget
}

// Substitute returns s with each parameter of fn replaced by what argument returns for it.
func Substitute(s *Shape, fn *Func, argument func(index int, printf bool) *Shape) *Shape {
	return rewrite(s, func(s *Shape) *Shape {
		switch {
		case s.Kind == KindParam && s.Cell.Owner == fn:
			return argument(s.Cell.Index, s.Cell.Format)
		case s.Kind == KindParam, !s.DependsOn(fn):
			return s
		}
		return nil
	})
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
	if s.Kind == KindFill {
		return Fill(parts[0], parts[1], parts[2])
	}
	if s.Kind == KindMap {
		return Map(parts[0], s.Transform)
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
		case s.Kind == KindMap, len(s.Parts) == 0:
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
