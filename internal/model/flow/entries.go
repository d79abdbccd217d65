package flow

import (
	"cmp"

	"github.com/urllint/urllint/internal/model/shape"
)

// entries returns what has been put into a map, and whether that is in sight.
func entries(m *shape.Shape) (list []*shape.Shape, ok bool) {
	if m.Kind == shape.KindRef {
		if m = m.Cell.Fixed(); m == nil {
			return nil, false
		}
	}
	seen := map[*shape.Shape]bool{}
	m.Visit(seen, func(s *shape.Shape) bool {
		fork := len(seen) <= shape.Budget && (s.Kind == shape.KindChoice || s.Kind == shape.KindList)
		if !fork {
			list = append(list, s)
		}
		return fork
	})
	return list, true
}

// keyOf returns the constant key of an entry, or "".
func keyOf(entry *shape.Shape) string {
	if entry.Kind != shape.KindOperand {
		return ""
	}
	return entry.Operand.Key
}

// entryOf returns what a map can hold under a key, or nil if its entries are out of sight.
func entryOf(m *shape.Shape, key string) *shape.Shape {
	if m.Kind == shape.KindChoice && len(m.Parts) == 2 && keyOf(m.Parts[1]) == key {
		return m.Parts[1] // the last store
	}
	list, ok := entries(m)
	if !ok {
		return nil
	}
	value := shape.Nothing
	for _, entry := range list {
		if keyOf(entry) == "" || keyOf(entry) == key {
			value = shape.Either(value, shape.Element(entry))
		}
	}
	return value
}

// mapKeys follows the keys of maps, which a loop may put into a URL.
type mapKeys struct {
	work  *agenda
	keyed []*shape.Cell // the parameters whose keys are used
}

// keysOf returns the keys of a map, or nil if they are out of sight.
func (k *mapKeys) keysOf(m *shape.Shape) *shape.Shape {
	list, ok := entries(m)
	if !ok {
		return nil
	}
	keys := shape.Nothing
	for _, entry := range list {
		switch {
		case keyOf(entry) != "":
			keys = shape.Either(keys, shape.Text(keyOf(entry), nil))
		case entry.Operand != nil && entry.Operand.Under != nil:
			keys = shape.Either(keys, entry.Operand.Under)
		case entry.Kind == shape.KindParam:
			keys = shape.Either(keys, k.keysOfParam(entry.Cell).Shape())
		default:
			return nil
		}
	}
	return keys
}

func (k *mapKeys) keysOfParam(param *shape.Cell) *shape.Cell {
	if param.Keys == nil {
		param.Keys = &shape.Cell{Default: shape.Anything}
		k.keyed, k.work.shapes = append(k.keyed, param), append(k.work.shapes, param.Shape())
	}
	return param.Keys
}

// resolveKeys gives the keys of each parameter those of its arguments, which may be parameters in turn.
func (k *mapKeys) resolveKeys() {
	for i := 0; i < len(k.keyed); i++ {
		param := k.keyed[i]
		param.Keys.Open = param.Open
		for _, arg := range param.Stores() {
			param.Keys.Store(cmp.Or(k.keysOf(arg.Bare()), shape.Anything))
		}
	}
}
