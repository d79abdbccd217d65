package analyzer

import (
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A sibling is a parameter name among the methods of one type.
type sibling struct{ receiver, name string }

type siblingUse struct {
	in           string // the first method that escapes it
	slashes      bool   // that keeps its slashes
	escaped, raw map[*shape.Func]bool
}

// maxRawPerEscaped keeps one cautious method from casting doubt on every id in a large client.
const maxRawPerEscaped = 8

// escapedBySiblings returns how other methods escape a parameter, if a good share of those that have it do.
func (c *checker) escapedBySiblings(s *parts.Spot) *siblingUse {
	if c.siblings == nil {
		c.siblings = map[sibling]*siblingUse{}
		for _, s := range c.Spots {
			c.countSibling(s)
		}
	}
	key, fn := siblingOf(s.Value, s.Use)
	if use := c.siblings[key]; fn == s.Func() && use != nil && !use.escaped[fn] && len(use.escaped) > 0 && maxRawPerEscaped*len(use.escaped) >= len(use.raw) {
		return use
	}
	return nil
}

func (c *checker) countSibling(s *parts.Spot) {
	value, escaper := s.Value, s.Value.Escaper()
	if escaper != nil {
		value = escaper.Input()
	}
	key, fn := siblingOf(value, s.Use)
	if fn == nil || s.Part != parts.Path || !s.KnownURL || escaper != nil && escaper.Transform.Source == "" {
		return
	}
	use := c.siblings[key]
	if use == nil {
		use = &siblingUse{escaped: map[*shape.Func]bool{}, raw: map[*shape.Func]bool{}}
		c.siblings[key] = use
	}
	if escaper == nil {
		use.raw[fn] = true
	} else if use.escaped[fn] = true; use.in == "" {
		use.in, use.slashes = fn.Name, escaper.Transform.Keeps.Has('/')
	}
}

// siblingOf returns the method whose own parameter a value is, or nil.
func siblingOf(value *shape.Shape, use *shape.Use) (sibling, *shape.Func) {
	param := value.Param()
	if param == nil || param.Owner != use.Func || use.Func.Test || use.Func.Receiver == "" {
		return sibling{}, nil
	}
	return sibling{use.Func.Receiver, param.Var.Name()}, use.Func
}
